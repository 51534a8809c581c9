stems = 候选数 候选字母 数字 字母
articles = { "" }
