name = 简体中文
locale = zh-Hans
