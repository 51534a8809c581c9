delete = Удалить
delete-title = Удалить партию?
delete-warning = Ходы и время пропадут. Статистика не изменится.
deleted = Партия удалена.

from-collection = { $name }, № { $number }
daily = { $level } · Судоку дня, { $date }
progress = Заполнено { $filled } из { $blanks }
progress-and-time = Заполнено { $filled } из { $blanks } · { $time }
played-on = { $progress } · { $day }
