qr-code = QR-код ссылки
invitation = По ссылке или коду головоломка откроется без ваших ходов.
send-link = Отправить ссылку
copy-link = Скопировать ссылку
send-result = Отправить результат
copy-result = Скопировать результат

won = { $puzzle }: решено за { $time }, { $mistakes }, { $hints }.
lost = { $puzzle }: жизни закончились через { $time }.
puzzle = Nonet · { $level }
daily-puzzle = Nonet · Судоку дня, { $date } · { $level }

mistakes =
    { $count ->
        [0] без ошибок
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[other] { $count } ошибок
    }

hints =
    { $count ->
        [0] без подсказок
        [one] { $count } подсказка
        [few] { $count } подсказки
       *[other] { $count } подсказок
    }
