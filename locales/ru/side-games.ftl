none = Начатых партий пока нет
start-another = Начать партию
from-the-calendar = Каждый день новое
from-elsewhere = Из ссылки, файла или газеты
delete = Удалить
delete-title = Удалить партию?
delete-warning = Ходы и время пропадут. Статистика не изменится.
deleted = Партия удалена.
about = Здесь ждут недорешённые судоку дня, ваши головоломки и партии с других устройств.

count =
    { $count ->
        [one] { $count } партия ждёт вас
        [few] { $count } партии ждут вас
       *[other] { $count } партий ждут вас
    }

from-collection = { $name }, № { $number }
daily = { $level } · Судоку дня, { $date }
progress = Заполнено { $filled } из { $blanks } · { $time }
played-on = Играли { $date }
