stems = цифр букв Цифр Букв
articles = { "" }
