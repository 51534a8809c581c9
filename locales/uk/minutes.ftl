about = ≈{ "\u00A0" }{ $minutes }{ "\u00A0" }хв

i-have =
    { $minutes ->
        [one] Маю { $minutes } хвилину
        [few] Маю { $minutes } хвилини
       *[many] Маю { $minutes } хвилин
    }

puzzle = { $title } · { $time }
quickest = { $title } · { $time }, швидших немає

typical-pace =
    Це час типового гравця. Після трьох перемог без підказок він залежатиме від вашого темпу.

own-pace = Час розраховано за вашим темпом в останніх іграх.
game-kept = Незавершена гра збережеться.
