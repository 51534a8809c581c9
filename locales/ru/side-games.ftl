none = Начатых партий пока нет
start-another = Начать партию
from-the-calendar = Каждый день новое
from-elsewhere = Из ссылки, файла или газеты
delete = Удалить
delete-title = Удалить партию?
delete-warning = Ходы и время пропадут. Статистика не изменится.
deleted = Партия удалена.
no-room-title = Освободите место
delete-and-play = Удалить и играть
no-room =
    Nonet хранит до { $limit } начатых партий. Выберите, какую удалить, и новая займёт её место.
about =
    Здесь хранятся недорешённые судоку дня и ваши собственные головоломки — до { $limit } партий.

count =
    { $count ->
        [one] { $count } партия ждёт вас
        [few] { $count } партии ждут вас
       *[other] { $count } партий ждут вас
    }

daily = { $level } · Судоку дня, { $date }
progress = Заполнено { $filled } из { $blanks } · { $time }
played-on = Играли { $date }
