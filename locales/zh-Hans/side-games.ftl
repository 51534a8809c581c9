delete = 删除
delete-title = 删除这一局？
delete-warning = 这一局的进度和用时会丢失，统计数据不受影响。
deleted = 已删除对局。

from-collection = { $name }，第{ $number }题
daily = { $level } · { $date }每日数独
progress = 已填{ $filled }/{ $blanks }
progress-and-time = 已填{ $filled }/{ $blanks } · { $time }
played-on = { $progress } · { $day }
