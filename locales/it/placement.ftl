which-digit = Quale di queste cifre è certa?
which-note = Quale nota si può togliere con questo schema?
do-not-guess = Se hai dubbi, dillo: un colpo di fortuna ti farebbe partire troppo avanti.
do-not-know = Non lo so
option = { $digit } in { $cell }
found = Il tuo percorso è pronto
from-the-start = Nessuna tecnica risulta già nota. Ogni lezione dura circa un minuto.

known =
    { $count ->
        [1] Conosci la prima tecnica: { $last }.
       *[other] Le prime { $count } tecniche ora risultano note. L’ultima è: { $last }.
    } Puoi cambiare idea in ogni lezione.

to-the-path = Scopri come continuare
