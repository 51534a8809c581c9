todays-puzzle = Tagesrätsel
todays-killer = Tages-Killer

unsolved =
    { $days ->
        [0] Löse es und starte eine Serie
        [one] Serie: { $days } Tag · bleib dran
       *[other] Serie: { $days } Tage · bleib dran
    }

solved =
    { $days ->
        [one] Serie: { $days } Tag · heute gelöst
       *[other] Serie: { $days } Tage · heute gelöst
    }

safe =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }

at-risk =
    { $days ->
        [0] Beende das gestrige für eine Serie
        [one] Serie: { $days } Tag · rette sie mit dem gestrigen
       *[other] Serie: { $days } Tage · rette sie mit dem gestrigen
    }
