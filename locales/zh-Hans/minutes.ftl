about = 约{ $minutes }分钟
i-have = 我有{ $minutes }分钟
puzzle = { $title } · { $time }
quickest = { $title } · { $time }，已是最快的
typical-pace = 用时按一般玩家估算。不用提示赢三局后，就会按你自己的速度估算。
own-pace = 用时按你最近几局的速度估算。
game-kept = 未完成的对局会保留。
