stems = 数字 文字
articles = { "" }
