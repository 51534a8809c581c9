stems = цифр літер Цифр Літер
articles = { "" }
