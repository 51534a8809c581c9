### A house is named in the locative with its preposition. The form "in" has «у», for the start of a
### sentence or after a consonant, and "in-v" has «в», for after a vowel. The form "kind" is an
### item of a list after «в одному»: a bare locative, or a whole phrase for a feminine house.
### The form "kinds" is the bare locative plural.

row =
    { $form ->
        [in-one] в одному рядку
        [in-its] у її рядку
        [in-this] у цьому рядку
        [of-this] цього рядка
        [kind] рядку
        [in-v] в рядку { $number }
       *[in] у рядку { $number }
    }

column =
    { $form ->
        [in-one] в одному стовпці
        [in-its] у її стовпці
        [in-this] у цьому стовпці
        [of-this] цього стовпця
        [kind] стовпці
        [in-v] в стовпці { $number }
       *[in] у стовпці { $number }
    }

box =
    { $form ->
        [in-one] в одному блоці
        [in-its] у її блоці
        [in-this] у цьому блоці
        [of-this] цього блока
        [kind] блоці
       *[in] { $form ->
                [in-v] в
               *[in] у
            } { $number ->
                [1] лівому верхньому
                [2] середньому верхньому
                [3] правому верхньому
                [4] лівому середньому
                [5] центральному
                [6] правому середньому
                [7] лівому нижньому
                [8] середньому нижньому
               *[9] правому нижньому
            } блоці
    }

oblong-box =
    { $form ->
        [in-one] в одному блоці
        [in-its] у її блоці
        [in-this] у цьому блоці
        [of-this] цього блока
        [kind] блоці
       *[in] { $form ->
                [in-v] в
               *[in] у
            } { $number ->
                [1] лівому верхньому
                [3] правому верхньому
                [4] лівому середньому
                [6] правому середньому
                [7] лівому нижньому
               *[9] правому нижньому
            } блоці
    }

region =
    { $form ->
        [in-one] в одній області
        [in-its] у її області
        [in-this] у цій області
        [of-this] цієї області
        [kind] в одній області
       *[in] { $form ->
                [in-v] в
               *[in] у
            } { $number ->
                [1] лівій верхній
                [2] середній верхній
                [3] правій верхній
                [4] лівій середній
                [5] центральній
                [6] правій середній
                [7] лівій нижній
                [8] середній нижній
               *[9] правій нижній
            } області
    }

long-diagonal =
    { $form ->
        [in-one] на одній діагоналі
        [in-its] на її діагоналі
        [in-this] на цій діагоналі
        [of-this] цієї діагоналі
        [kind] на одній діагоналі
       *[in] на { $number ->
                [1] спадній
               *[2] висхідній
            } діагоналі
    }

cage =
    { $form ->
        [in-one] в одній групі
        [in-its] у її групі
        [in-this] у цій групі
        [of-this] цієї групи
        [kind] в одній групі
        [in-v] в групі із сумою { $sum }
       *[in] у групі із сумою { $sum }
    }

rows =
    { $form ->
        [of-these] цих рядків
        [kinds] рядках
        [kinds-accusative] рядки
        [in-v] в рядках { LIST($numbers) }
       *[in] у рядках { LIST($numbers) }
    }

columns =
    { $form ->
        [of-these] цих стовпців
        [kinds] стовпцях
        [kinds-accusative] стовпці
        [in-v] в стовпцях { LIST($numbers) }
       *[in] у стовпцях { LIST($numbers) }
    }

any-unit = { LIST($units, form: "kind", type: "disjunction") }
