hidden-single =
    .summary = Un chiffre n’a plus qu’une place dans un bloc, une ligne ou une colonne.
    .idea =
        Chaque ligne, chaque colonne et chaque bloc doit contenir tous les chiffres de 1 à 9. Si une
        seule case vide d’un bloc peut recevoir un chiffre, c’est donc là qu’il va, même si d’autres
        chiffres y conviendraient aussi. Il en va de même pour une ligne ou une colonne. Cette
        technique se passe de notes, et suffit à résoudre toute grille de niveau Facile.
    .tip-1 = Choisissez un chiffre déjà très présent dans la grille, et un bloc où il manque.
    .tip-2 =
        Suivez jusque dans ce bloc les lignes et les colonnes qui ont ce chiffre. Les cases qu’elles
        traversent sont exclues.
    .tip-3 =
        S’il ne reste qu’une case vide, placez-y le chiffre. Quand les blocs ne donnent plus rien,
        essayez les lignes et les colonnes les plus remplies.

naked-single =
    .summary = Un seul chiffre convient encore à une case.
    .idea =
        Une case voit toutes les autres cases de sa ligne, de sa colonne et de son bloc, et ne peut
        répéter aucun de leurs chiffres. Les chiffres qui lui conviennent encore sont ses candidats.
        Quand une case voit huit chiffres différents, il ne lui reste qu’un candidat{ -nbsp }: c’est
        la réponse. Pour un singleton caché, on cherche où peut aller un chiffre{ -nbsp }; pour un
        singleton nu, ce que peut contenir une case.
    .tip-1 = Regardez là où une ligne bien remplie croise une colonne ou un bloc bien remplis.
    .tip-2 = Comptez de 1 à 9 en sautant chaque chiffre que voit la case.
    .tip-3 =
        S’il ne reste qu’un chiffre, placez-le. Quand tout est noté, c’est simplement une case qui
        n’a qu’une note.

pointing =
    .summary = Dans un bloc, un chiffre ne peut aller que sur une seule ligne ou colonne.
    .idea =
        Parfois, les deux ou trois places d’un chiffre dans un bloc sont toutes sur une même rangée,
        ligne ou colonne. Vous ne savez pas encore laquelle est la bonne, mais c’est forcément l’une
        d’elles. Le chiffre ne peut donc figurer nulle part ailleurs sur cette rangée, et vous
        pouvez l’y retirer des notes hors du bloc.
    .tip-1 = Surlignez un chiffre, et passez en revue les blocs où il manque.
    .tip-2 = Cherchez un bloc où ses candidats sont alignés sur une ligne ou une colonne.
    .tip-3 = Suivez cette rangée hors du bloc, et retirez le chiffre partout où vous le rencontrez.

claiming =
    .summary = Sur une ligne ou une colonne, un chiffre ne peut aller que dans un seul bloc.
    .idea =
        C’est la paire pointante à l’envers. Si toutes les places d’un chiffre sur une ligne ou une
        colonne sont dans un même bloc, le chiffre occupe forcément l’une d’elles. Comme un bloc ne
        contient chaque chiffre qu’une fois, vous pouvez le retirer du reste de ce bloc.
    .tip-1 = Surlignez un chiffre, et passez en revue les lignes, puis les colonnes.
    .tip-2 = Cherchez-en une où tous ses candidats tombent dans un même bloc.
    .tip-3 = Retirez le chiffre des cases de ce bloc qui ne sont pas sur cette rangée.

naked-pair =
    .summary = Deux cases ont les deux mêmes candidats, et aucun autre.
    .idea =
        Supposons que deux cases d’une même zone (ligne, colonne ou bloc) ne puissent contenir que 3
        ou 8. Si l’une vaut 3, l’autre vaut 8, et inversement. Dans les deux cas, la paire prend les
        deux chiffres{ -nbsp }: aucune autre case de cette zone ne peut valoir 3 ou 8.
    .tip-1 = Cherchez les cases qui ont exactement deux notes.
    .tip-2 = Pour chacune, cherchez sa jumelle dans sa ligne, sa colonne ou son bloc.
    .tip-3 =
        Retirez les deux chiffres des autres cases de cette zone. Si les jumelles partagent à la
        fois une rangée et un bloc, faites-le dans les deux.

hidden-pair =
    .summary = Deux chiffres ne peuvent aller que dans les deux mêmes cases.
    .idea =
        Supposons que, dans une ligne, une colonne ou un bloc, le 2 et le 7 ne puissent aller que
        dans les deux mêmes cases. Il faut bien les placer tous les deux{ -nbsp }: ils remplissent
        donc ces cases. Rien d’autre ne peut y aller, et tous les autres candidats des deux cases
        peuvent être retirés. Ce sont ces notes en trop qui cachent la paire.
    .tip-1 = Dans un bloc, une ligne ou une colonne, comptez les places de chaque chiffre manquant.
    .tip-2 =
        Comparez les chiffres qui ont exactement deux places. Il en faut deux qui aient les deux
        mêmes cases.
    .tip-3 = Gardez ces deux chiffres dans les deux cases, et retirez les autres notes.

naked-triple =
    .summary = Trois cases n’ont que trois candidats à elles trois.
    .idea =
        Si trois cases d’une zone (ligne, colonne ou bloc) n’ont en tout que trois candidats
        différents, elles les prennent tous les trois, dans un ordre ou un autre. Vous pouvez
        retirer ces chiffres des autres cases de la zone. Il n’est pas nécessaire qu’une case ait
        les trois{ -nbsp }: 1 et 2, 2 et 5, puis 1 et 5 forment aussi un triplet.
    .tip-1 = Dans une ligne, une colonne ou un bloc, repérez les cases à deux ou trois notes.
    .tip-2 =
        Prenez-en deux qui réunissent trois chiffres, et cherchez-en une troisième qui n’en ajoute
        aucun.
    .tip-3 = Retirez les trois chiffres des autres cases de cette zone.

hidden-triple =
    .summary = Trois chiffres n’ont que trois places à eux trois.
    .idea =
        Si trois chiffres d’une ligne, d’une colonne ou d’un bloc ne peuvent aller que dans les
        trois mêmes cases, ils les remplissent, dans un ordre ou un autre. Vous pouvez retirer tous
        les autres candidats de ces cases. Un chiffre n’a pas besoin de convenir aux trois{ -nbsp }:
        deux places suffisent, pourvu qu’il n’en ait pas ailleurs.
    .tip-1 =
        Choisissez une ligne, une colonne ou un bloc qui a au moins sept cases vides. En deçà, une
        paire nue ou un triplet nu donne le même résultat.
    .tip-2 = Relevez les chiffres qui n’y ont que deux ou trois places.
    .tip-3 =
        Trouvez-en trois qui ne vont que dans les trois mêmes cases, et retirez de ces cases toutes
        les autres notes.

x-wing =
    .summary = Sur deux rangées, un chiffre ne peut aller qu’aux coins d’un rectangle.
    .idea =
        Supposons que, sur deux lignes, un chiffre n’ait chaque fois que deux places, situées dans
        les deux mêmes colonnes. Les quatre cases forment un rectangle, dont le chiffre occupe
        forcément deux coins opposés. Dans les deux cas, chaque colonne a ce chiffre dans un
        coin{ -nbsp }: vous pouvez le retirer de toutes ses autres cases. Cela marche aussi en
        échangeant lignes et colonnes.
    .tip-1 = Surlignez un chiffre, et trouvez les lignes où il a exactement deux places.
    .tip-2 =
        Si deux de ces lignes utilisent les mêmes colonnes, retirez le chiffre des autres cases de
        ces colonnes.
    .tip-3 =
        Explorez ensuite les colonnes de la même façon, et retirez le chiffre le long des lignes.

xy-wing =
    .summary = Les deux choix d’une case imposent le même chiffre à l’une de ses deux ailes.
    .idea =
        Prenez une case qui vaut 1 ou 2{ -nbsp }: le pivot. Il voit deux ailes, l’une avec 1 et 9,
        l’autre avec 2 et 9. Si le pivot vaut 1, la première aile vaut 9{ -nbsp }; s’il vaut 2,
        c’est la seconde. Au moins une aile vaut donc 9, et une case qui voit les deux ailes ne peut
        pas valoir 9. Deux cases se voient quand elles partagent une ligne, une colonne ou un bloc.
    .tip-1 = Ne regardez que les cases à deux notes, et essayez chacune comme pivot.
    .tip-2 =
        Parmi les cases qu’il voit, trouvez-en deux qui partagent chacune un chiffre différent avec
        lui, et un troisième chiffre entre elles.
    .tip-3 = Retirez ce troisième chiffre de toute case qui voit les deux ailes.

xyz-wing =
    .summary = Un XY-Wing dont le pivot a aussi le chiffre des ailes.
    .idea =
        Cette fois, le pivot a trois candidats, disons 1, 2 et 9. Il voit une aile avec 1 et 9, et
        une autre avec 2 et 9. Si le pivot vaut 1 ou 2, une aile vaut 9{ -nbsp }; sinon, c’est lui
        qui vaut 9. L’une des trois cases vaut donc 9, et une case qui les voit toutes les trois ne
        peut pas valoir 9.
    .tip-1 =
        Partez d’une case à trois notes, et trouvez une aile dans son bloc{ -nbsp }: une case qui
        n’a que deux de ces notes.
    .tip-2 =
        Sur la ligne et la colonne du pivot, hors du bloc, cherchez une case qui a une autre paire
        de ces trois notes.
    .tip-3 =
        Prenez le chiffre commun aux trois cases, et retirez-le des autres cases qui sont à la fois
        sur cette rangée et dans le bloc du pivot.

swordfish =
    .summary = Sur trois lignes, un chiffre ne peut aller que dans les trois mêmes colonnes.
    .idea =
        L’espadon, ou Swordfish, est un X-Wing à trois rangées. Supposons que toutes les places d’un
        chiffre sur trois lignes soient dans les trois mêmes colonnes. Il faut ce chiffre à chaque
        ligne, et jamais deux fois dans la même colonne{ -nbsp }: à elles trois, elles prennent donc
        les trois colonnes. Vous pouvez retirer le chiffre des autres cases de ces colonnes. Cela
        marche aussi en échangeant lignes et colonnes.
    .tip-1 = Surlignez un chiffre, et trouvez les lignes où il a deux ou trois places.
    .tip-2 =
        Cherchez-en trois qui n’utilisent que trois colonnes en tout. Une ligne n’a pas besoin de
        les utiliser toutes.
    .tip-3 =
        Retirez le chiffre de ces colonnes, sur les autres lignes. Recommencez ensuite en partant
        des colonnes.

naked-quad =
    .summary = Quatre cases n’ont que quatre candidats à elles quatre.
    .idea =
        Ce qui vaut pour les paires et les triplets vaut aussi pour quatre cases. Si quatre cases
        d’une zone (ligne, colonne ou bloc) n’ont en tout que quatre candidats différents, elles les
        prennent tous. Vous pouvez retirer ces chiffres des autres cases de la zone. Chaque case du
        quadruplet peut en avoir deux, trois ou les quatre.
    .tip-1 =
        Choisissez une ligne, une colonne ou un bloc qui a huit ou neuf cases vides. En deçà, une
        paire cachée ou un triplet caché donne le même résultat.
    .tip-2 =
        Écartez les cases à cinq notes ou plus. Parmi les autres, cherchez-en quatre qui n’utilisent
        que les quatre mêmes chiffres.
    .tip-3 = Retirez ces quatre chiffres des autres cases de cette zone.

hidden-quad =
    .summary = Quatre chiffres n’ont que quatre places à eux quatre.
    .idea =
        Si quatre chiffres d’une ligne, d’une colonne ou d’un bloc ne peuvent aller que dans les
        quatre mêmes cases, ils les remplissent, et vous pouvez en retirer tous les autres
        candidats. C’est la plus rare de toutes les techniques, car un motif plus simple donne
        presque toujours le même résultat. Essayez-la en dernier.
    .tip-1 =
        Ne regardez que les lignes, colonnes et blocs entièrement vides. Partout ailleurs, une
        paire, un triplet ou un quadruplet nus donnent le même résultat.
    .tip-2 = Relevez les chiffres qui y ont quatre places au plus.
    .tip-3 =
        Trouvez-en quatre qui ne vont que dans les quatre mêmes cases, et retirez de ces cases
        toutes les autres notes.

simple-colouring =
    .summary =
        Coloriez en deux couleurs les cases liées d’un chiffre{ -nbsp }: une seule est la bonne.
    .idea =
        Quand un chiffre n’a que deux places dans une ligne, une colonne ou un bloc, il en occupe
        une et une seule. Donnez deux couleurs différentes à ces cases, et faites de même pour
        chaque paire de ce type qui s’y rattache. Le chiffre est alors dans toutes les cases d’une
        couleur, et dans aucune de l’autre. Si deux cases de même couleur se voient, toute cette
        couleur est fausse. Et une case non coloriée qui voit les deux couleurs ne peut pas contenir
        le chiffre.
    .tip-1 =
        Surlignez un chiffre, et trouvez les lignes, colonnes et blocs où il a exactement deux
        places.
    .tip-2 = Partez d’une de ces paires, et alternez les couleurs tant que les paires s’enchaînent.
    .tip-3 =
        Si deux cases de même couleur se voient, retirez le chiffre de toute cette couleur. Sinon,
        retirez-le de toute case qui voit les deux couleurs.

xy-chain =
    .summary = Des cases à deux candidats se font basculer tour à tour, comme des dominos.
    .idea =
        Une chaîne XY est un XY-Wing plus long. Prenez une case à deux candidats, disons 9 et 4, et
        supposez qu’elle ne vaille pas 9. Elle vaut alors 4{ -nbsp }: une case à deux candidats qui
        la voit perd donc son 4 et prend son autre chiffre, et ainsi de suite. Si cela amène un 9
        dans une case, alors la première case ou la dernière vaut 9. Une case qui voit les deux
        extrémités ne peut pas valoir 9.
    .tip-1 =
        Essayez quand beaucoup de cases ont deux notes. Choisissez-en une, et supposez faux l’un de
        ses deux chiffres.
    .tip-2 =
        Suivez ce que cela impose, en passant toujours à une case à deux notes que voit la
        précédente.
    .tip-3 =
        Quand le chiffre que vous avez exclu réapparaît, retirez-le de toute case qui voit les deux
        extrémités.

skyscraper =
    .summary = Deux rangées à deux places pour un chiffre, alignées à un bout.
    .idea =
        Prenez deux lignes, ou deux colonnes, où un chiffre n’a chaque fois que deux places. Si une
        place de chacune se trouve sur une même rangée transversale, ces deux cases forment la base,
        et ne peuvent pas contenir le chiffre toutes les deux. Au moins une des deux autres, les
        sommets, le contient donc. Une case qui voit les deux sommets ne le peut pas.
    .tip-1 =
        Surlignez un chiffre, et trouvez les lignes et les colonnes où il a exactement deux places.
    .tip-2 =
        Cherchez-en deux parallèles qui forment presque un X-Wing{ -nbsp }: alignées à un bout,
        décalées à l’autre.
    .tip-3 = Retirez le chiffre des cases qui voient les deux bouts décalés.

two-string-kite =
    .summary = Une ligne et une colonne à deux places, nouées dans un bloc.
    .idea =
        Un chiffre n’a que deux places sur une ligne, et que deux dans une colonne. Une place de
        chacune se trouve dans un même bloc{ -nbsp }: ces deux cases ne peuvent pas le contenir
        toutes les deux. Au moins une des deux autres extrémités le contient donc, et la case qui
        les voit toutes les deux ne le peut pas.
    .tip-1 =
        Surlignez un chiffre, et trouvez une ligne et une colonne où il a exactement deux places.
    .tip-2 = Vérifiez qu’elles se rejoignent dans un bloc, par deux cases différentes.
    .tip-3 = Retirez le chiffre de la case alignée avec les deux autres extrémités.

empty-rectangle =
    .summary = Un bloc fait prendre un virage à un chiffre.
    .idea =
        Parfois, toutes les places d’un chiffre dans un bloc tiennent sur une ligne et une colonne,
        ce qui laisse un rectangle de quatre cases sans lui. L’exclure de cette ligne le force alors
        dans cette colonne. Trouvez une rangée où le chiffre a deux places, dont une sur cette
        ligne. Le chiffre est soit à l’autre place, soit dans la colonne du bloc{ -nbsp }: la case à
        leur croisement ne peut donc pas le contenir.
    .tip-1 =
        Surlignez un chiffre, et trouvez un bloc où ses places dessinent une croix, un T ou un L.
    .tip-2 =
        Suivez une branche hors du bloc, jusqu’à une rangée transversale qui a exactement deux
        places.
    .tip-3 = Retirez le chiffre de la case alignée avec la seconde place et avec l’autre branche.

finned-x-wing =
    .summary = Un X-Wing avec une ou deux places en trop dans un bloc.
    .idea =
        Un X-Wing est souvent gâché par une place en trop, la nageoire, à côté d’un coin. Soit la
        nageoire contient le chiffre, soit elle ne le contient pas et le X-Wing fonctionne. Une case
        que le X-Wing exclurait, et qui partage un bloc avec la nageoire, perd le chiffre dans les
        deux cas. Cela reste vrai même si le coin voisin de la nageoire manque{ -nbsp }: on parle
        alors de sashimi.
    .tip-1 = Trouvez une ligne ou une colonne où un chiffre a deux places, comme pour un X-Wing.
    .tip-2 =
        Trouvez une rangée parallèle qui lui correspondrait, à quelques places près dans un même
        bloc.
    .tip-3 = Retirez ce que retirerait le X-Wing, mais seulement dans ce bloc.

finned-swordfish =
    .summary = Un espadon avec des places en trop dans un bloc.
    .idea =
        Un espadon peut lui aussi avoir une nageoire{ -nbsp }: des places en trop, toutes dans un
        même bloc. Si la nageoire ne contient pas le chiffre, l’espadon le chasse de ses trois
        rangées transversales. Si elle le contient, elle le chasse de son propre bloc. Les cases qui
        sont à la fois sur l’une de ces rangées et dans ce bloc perdent le chiffre dans les deux
        cas.
    .tip-1 =
        Surlignez un chiffre, et choisissez trois lignes, ou trois colonnes, où il a peu de places.
    .tip-2 =
        Vérifiez que trois rangées transversales couvrent toutes ces places, sauf quelques-unes dans
        un même bloc.
    .tip-3 = Dans ce bloc, retirez le chiffre des autres cases des rangées transversales.

jellyfish =
    .summary = Un espadon à quatre rangées dans chaque sens.
    .idea =
        Si toutes les places d’un chiffre sur quatre lignes sont dans quatre colonnes, ces lignes le
        placent une fois dans chacune de ces colonnes. Aucune autre case de ces colonnes ne peut le
        contenir. Il en va de même en échangeant lignes et colonnes. Dans cette méduse, ou
        Jellyfish, une ligne n’a pas besoin des quatre places{ -nbsp }: deux ou trois suffisent.
    .tip-1 = Choisissez un chiffre placé une seule fois, ou pas du tout.
    .tip-2 =
        Trouvez quatre rangées parallèles où ses places tiennent sur quatre rangées transversales
        seulement.
    .tip-3 = Retirez le chiffre du reste des rangées transversales.

w-wing =
    .summary = Deux cases ont la même paire, et l’un de ses chiffres les relie.
    .idea =
        Deux cases ont les deux mêmes candidats, mais ne se voient pas. Quelque part, l’un de ces
        chiffres n’a que deux places dans une ligne, une colonne ou un bloc, et chaque place voit
        l’une des cases. Où qu’il aille, l’une des cases le perd et prend l’autre chiffre. Une case
        qui les voit toutes les deux ne peut donc pas contenir cet autre chiffre.
    .tip-1 =
        Trouvez deux cases qui ont les deux mêmes notes, et ne partagent ni ligne, ni colonne, ni
        bloc.
    .tip-2 =
        Pour l’un des chiffres, trouvez une ligne, une colonne ou un bloc où il a deux places,
        chacune vue par l’une des cases.
    .tip-3 = Retirez l’autre chiffre des cases qui voient les deux premières.

als-xz =
    .summary = ALS-XZ{ -nbsp }: deux groupes de cases, chacun avec un chiffre en trop.
    .idea =
        Un groupe presque complet réunit des cases d’une ligne, d’une colonne ou d’un bloc, avec un
        candidat de plus que de cases. Ôtez-lui n’importe quel chiffre, et il doit utiliser tous les
        autres. Supposons que deux de ces groupes ne puissent pas avoir tous deux un certain
        chiffre, parce que toutes ses places se voient. L’un des groupes utilise alors tous ses
        autres chiffres{ -nbsp }: tout autre chiffre commun aux deux est donc dans l’un d’eux. Si
        deux chiffres lient ainsi les groupes, chacun en perd un, et tous deux utilisent tout le
        reste.
    .tip-1 =
        Pour commencer{ -nbsp }: une case à deux notes forme un tel groupe, tout comme deux cases à
        trois notes en tout.
    .tip-2 = Trouvez deux groupes ayant un chiffre commun dont toutes les places se voient.
    .tip-3 =
        Retirez un autre chiffre commun des cases qui voient toutes ses places dans les deux
        groupes.

unique-rectangle =
    .summary = Quatre coins ne doivent pas se réduire aux deux mêmes chiffres.
    .idea =
        Quatre cases vides sur deux lignes, deux colonnes et deux blocs ne peuvent pas contenir deux
        chiffres seulement{ -nbsp }: on pourrait les échanger, or une grille n’a qu’une solution. Si
        trois coins n’ont que cette paire, le quatrième contient donc autre chose. Si deux coins
        n’ont qu’elle, l’un des deux autres contient autre chose. Ce peut être leur unique candidat
        supplémentaire, ou de quoi former un groupe nu avec d’autres cases. Et s’ils contiennent
        forcément un chiffre de la paire, ils ne peuvent pas contenir l’autre.
    .tip-1 = Trouvez deux cases d’une ligne ou d’une colonne qui ont les deux mêmes notes.
    .tip-2 = Complétez un rectangle qui a ces notes et s’étend sur exactement deux blocs.
    .tip-3 = Retirez tout ce qui ne laisserait que cette paire aux quatre coins.

bug =
    .summary = Toutes les cases ont deux candidats, sauf une qui en a trois.
    .idea =
        Vers la fin, il arrive que chaque case vide ait deux candidats, et chaque chiffre manquant
        deux places par ligne, par colonne et par bloc. Une telle position, appelée BUG (bivalue
        universal grave), n’a jamais de solution unique{ -nbsp }: donner à chaque case son autre
        chiffre en fournirait une deuxième. Si un seul candidat sépare la grille de cette position,
        ce candidat est donc le bon.
    .tip-1 = Vérifiez que toutes les cases vides ont deux notes, sauf une qui en a trois.
    .tip-2 = Trouvez laquelle de ses notes figure trois fois dans sa ligne, sa colonne et son bloc.
    .tip-3 = C’est son chiffre{ -nbsp }: retirez les deux autres.

x-chain =
    .summary = Pas ici, donc là{ -nbsp }: un seul chiffre, suivi à travers la grille.
    .idea =
        Quand un chiffre a deux places dans une ligne, une colonne ou un bloc, exclure l’une prouve
        l’autre{ -nbsp }: c’est un lien fort. Placer le chiffre l’exclut de toutes les cases en
        vue{ -nbsp }: c’est un lien faible. Alternez fort, faible, fort, et finissez sur un lien
        fort. Si la première case ne contient pas le chiffre, la dernière le contient{ -nbsp }: une
        case qui voit les deux extrémités ne le peut donc pas. Des voisines d’une même rangée et
        d’un même bloc peuvent compter pour une seule place.
    .tip-1 = Surlignez un chiffre, et trouvez les lignes, colonnes et blocs où il a deux places.
    .tip-2 = Passez de paire en paire, partout où la fin de l’une voit le début de la suivante.
    .tip-3 = Retirez le chiffre des cases qui voient les deux extrémités de la chaîne.

aic =
    .summary = AIC{ -nbsp }: une chaîne qui peut changer de chiffre en route.
    .idea =
        La chaîne d’inférences alternées réunit la chaîne X et la chaîne XY. Un lien fort, c’est un
        chiffre à deux places, ou une case à deux candidats. Un lien faible, ce sont deux places qui
        se voient, ou deux candidats d’une même case. Supposez le premier candidat faux, et alternez
        les liens{ -nbsp }: le dernier est alors vrai. Tout ce qui contredit les deux extrémités est
        faux. Si les extrémités se contredisent, la chaîne est une boucle, et il en va de même pour
        les deux bouts de chaque lien faible.
    .tip-1 =
        Partez d’une case à deux notes, ou d’un chiffre à deux places, et supposez l’une des deux
        fausse.
    .tip-2 =
        Dites «{ -nbsp }pas ceci, donc cela, donc pas ceci, donc cela{ -nbsp }», en changeant de
        chiffre dans une case quand c’est utile.
    .tip-3 =
        À chaque «{ -nbsp }donc cela{ -nbsp }», cherchez une note qui contredit à la fois cette
        conclusion et le point de départ.

forcing-chain =
    .summary = Toutes les options mènent au même résultat.
    .idea =
        Quand une seule chaîne ne suffit pas, suivez-en plusieurs. Prenez chaque candidat d’une
        case, ou chaque place d’un chiffre dans une ligne, une colonne ou un bloc, et suivez ce que
        cela impose. L’une de ces options est la bonne{ -nbsp }: ce qu’elles excluent toutes est
        donc faux. Cela marche aussi à l’envers{ -nbsp }: si les chaînes issues d’un candidat
        laissent une case sans chiffre, ou un chiffre sans place, ce candidat est faux.
    .tip-1 =
        Choisissez une case à trois notes, ou un chiffre à trois places, au milieu de nombreuses
        paires.
    .tip-2 = Suivez chaque option avec sa propre couleur, tant qu’elle impose des chiffres.
    .tip-3 = Retirez une note que toutes les options excluent.

forcing-net =
    .summary = Suivez tout ce qu’impose un chiffre, jusqu’à l’impasse.
    .idea =
        Supposez un candidat vrai, et poursuivez avec des singletons, dont chacun peut reposer sur
        plusieurs des précédents. Si une case se retrouve sans chiffre, ou un chiffre sans place, le
        candidat est faux. Dans les grilles les plus dures, les singletons s’épuisent avant. On
        réfute alors de la même façon une seconde hypothèse à l’intérieur de la première, et les
        singletons reprennent. Cela marche toujours, et ce n’est pas deviner{ -nbsp }: on ne garde
        que ce qui est prouvé.
    .tip-1 = Choisissez une note qui imposerait plusieurs chiffres d’un coup.
    .tip-2 = Marquez en couleur ce qui en découle, sans rien placer.
    .tip-3 = À l’impasse, retirez la note de départ, et rien d’autre.

last-in-cage =
    .summary = La dernière case vide d’une cage reçoit le reste de sa somme.
    .idea =
        Une cage est un groupe de cases entouré de pointillés, et le petit nombre dans son coin est
        leur somme. Quand toutes ses cases sont remplies sauf une, soustrayez leurs chiffres de la
        somme. Le reste va dans la dernière case.
    .tip-1 = Après chaque chiffre placé, jetez un œil à sa cage.
    .tip-2 = S’il n’y reste qu’une case vide, additionnez les autres.
    .tip-3 = Soustrayez ce total de la somme inscrite dans le coin, et placez le résultat.

cage-combination =
    .summary = Un seul ensemble de chiffres donne la somme d’une cage.
    .idea =
        Aucun chiffre ne se répète dans une cage{ -nbsp }: une somme très petite ou très grande ne
        s’obtient donc que d’une façon. Deux cases qui font 4 contiennent 1 et 3, et trois cases qui
        font 24 contiennent 7, 8 et 9. Vous ne connaissez pas encore leur ordre, mais tout autre
        chiffre y est exclu. Il en va de même pour ce qui reste d’une cage déjà entamée.
    .tip-1 = En deux cases, cherchez 3, 4, 16 et 17. En trois, cherchez 6, 7, 23 et 24.
    .tip-2 = Sélectionnez une case pour voir sous la grille les combinaisons de sa cage.
    .tip-3 = S’il n’y en a qu’une, ne gardez que ses chiffres dans les notes de la cage.

rule-of-45 =
    .summary = Une ligne, une colonne ou un bloc totalise 45, et ses cages presque autant.
    .idea =
        Chaque zone (ligne, colonne ou bloc) contient les chiffres de 1 à 9, dont la somme est 45.
        Si les cages situées à l’intérieur couvrent toutes ses cases sauf une, cette case vaut 45
        moins leurs sommes. Si ses cages la couvrent entièrement et en sortent d’une case, cette
        case vaut leurs sommes moins 45.
    .tip-1 = Cherchez une ligne, une colonne ou un bloc dont peu de cages franchissent le bord.
    .tip-2 = Additionnez ses cages, en tenant compte des chiffres déjà placés.
    .tip-3 = L’écart avec 45 est le chiffre de l’unique case qui reste dedans, ou qui sort.

cage-candidates =
    .summary = Un candidat tombe si le reste de sa cage ne peut pas compléter la somme.
    .idea =
        La plupart des sommes s’obtiennent de plusieurs façons, mais encore faut-il que les chiffres
        conviennent aux cases. Si une cage de somme 10 en deux cases ne peut plus avoir de 3 dans
        l’une, elle ne peut pas avoir de 7 dans l’autre. Chaque fois qu’une case perd un candidat,
        sa cage peut donc perdre une combinaison, et les autres cases leur part de celle-ci.
    .tip-1 =
        Parcourez les combinaisons d’une cage, et barrez celles que ses notes ne permettent pas.
    .tip-2 = Pour chaque note restante, demandez-vous ce que devraient valoir les autres cases.
    .tip-3 = Si elles ne le peuvent pas, retirez la note.

cage-claim =
    .summary =
        Un chiffre imposé dans une cage est exclu du reste de sa ligne, de sa colonne ou de son
        bloc.
    .idea =
        Parfois, toutes les combinaisons d’une cage ont un chiffre en commun{ -nbsp }: trois cases
        qui font 8 contiennent toujours un 1. Si ses places dans la cage sont dans une même zone
        (ligne, colonne ou bloc), il est exclu du reste de cette zone. L’inverse marche aussi. Si
        les seules places d’un chiffre dans une zone sont dans une même cage, les combinaisons sans
        ce chiffre sont exclues.
    .tip-1 = Cherchez un chiffre présent dans toutes les combinaisons qui restent à une cage.
    .tip-2 = Voyez si ses places dans la cage partagent une ligne, une colonne ou un bloc.
    .tip-3 = Retirez-le des autres cases de cette zone.

rule-of-45-houses =
    .summary = Deux lignes totalisent 90, et trois blocs 135.
    .idea =
        La règle des 45 vaut aussi pour plusieurs lignes, colonnes ou blocs réunis. Les cages à
        cheval sur deux d’entre eux sont alors entièrement à l’intérieur, et ne gênent plus. Si une
        seule case reste dedans ou sort, la différence donne son chiffre.
    .tip-1 =
        Suivez un trait qui traverse la grille, ou entoure deux ou trois blocs, en ne coupant qu’une
        cage.
    .tip-2 = Additionnez les cages d’un côté, et comptez 45 par ligne, colonne ou bloc.
    .tip-3 = La différence est le chiffre de la case restante.

cage-split =
    .summary = La règle des 45 coupe une cage en deux plus petites.
    .idea =
        Quand une seule cage franchit le bord d’un ensemble de lignes, de colonnes ou de blocs, la
        règle des 45 donne la somme de sa partie intérieure. Le reste de sa somme est à l’extérieur.
        Chaque partie devient alors une petite cage, avec bien moins de combinaisons que la cage
        entière.
    .tip-1 = Cherchez un bord qui traverse une grande cage, et aucune autre.
    .tip-2 =
        Additionnez les autres cages intérieures, et soustrayez-les du total, soit 45 par ligne,
        colonne ou bloc.
    .tip-3 = Traitez chaque partie comme une cage, et retirez ce qui ne peut pas donner sa somme.

innies-outies =
    .summary = Quelques cases qui rentrent, ou qui sortent, ont une somme connue.
    .idea =
        Les rentrantes (innies) sont les cases d’une ligne, d’une colonne ou d’un bloc que ses
        propres cages ne couvrent pas{ -nbsp }; les sortantes (outies), celles par où ses cages en
        sortent. La règle des 45 donne la somme des unes ou des autres. Elles fonctionnent alors
        comme une cage invisible, à une différence près{ -nbsp }: deux d’entre elles peuvent avoir
        le même chiffre si elles ne se voient pas.
    .tip-1 =
        Cherchez des lignes, colonnes ou blocs qui ont deux ou trois rentrantes, ou aussi peu de
        sortantes.
    .tip-2 = Calculez leur somme. Les très petites et les très grandes en disent le plus.
    .tip-3 =
        Retirez chaque note avec laquelle les autres cases ne pourraient pas compléter cette somme.

killer-pair =
    .summary = Deux cages, ou une cage et une case, se partagent deux chiffres.
    .idea =
        Deux cases qui font 5 contiennent 1 et 4, ou 2 et 3{ -nbsp }: dans les deux cas, elles ont
        un 1 ou un 2. Supposons qu’une case de la même ligne ne puisse valoir que 1 ou 2, ou qu’une
        autre cage y ait aussi besoin de l’un d’eux. À elles deux, elles prennent alors les deux
        chiffres, comme une paire nue, et le reste de la ligne les perd.
    .tip-1 = Cherchez une cage qui n’a plus que deux ou trois combinaisons.
    .tip-2 = Trouvez deux chiffres tels que chaque combinaison contienne l’un d’eux.
    .tip-3 =
        Dans sa ligne, sa colonne ou son bloc, cherchez une autre cage ou une case qui a besoin de
        l’un de ces deux chiffres.

innie-outie-difference =
    .summary = L’écart entre les cases qui rentrent et celles qui sortent est connu.
    .idea =
        Quand rentrantes et sortantes sont nombreuses, comptez certaines des cages à cheval sur le
        bord et laissez les autres. La règle des 45 donne alors les rentrantes moins les sortantes.
        Si une rentrante vaut 6 de plus qu’une sortante, elle vaut 7, 8 ou 9, et la sortante 1, 2 ou
        3. Quand l’une perd ensuite un candidat, l’autre perd celui qui lui correspond.
    .tip-1 = Cherchez un bord qui coupe deux ou trois cages, chacune ayant une seule case d’un côté.
    .tip-2 =
        Comptez les cages qui sont surtout à l’intérieur, et soustrayez leurs sommes du total, soit
        45 par ligne, colonne ou bloc.
    .tip-3 = Retirez chaque note qu’aucune note de l’autre côté ne complète avec cet écart.

law-of-leftovers =
    .summary = Hors de leurs cases communes, des rangées et leurs régions ont les mêmes chiffres.
    .idea =
        Deux lignes contiennent deux fois chaque chiffre, tout comme deux régions. Si ces régions se
        trouvent surtout sur ces lignes, ôtez toutes leurs cases communes. Ce qui reste des lignes a
        forcément les mêmes chiffres que ce qui reste des régions. Un chiffre impossible dans l’un
        des restes l’est donc aussi dans l’autre. Cela vaut pour n’importe quel nombre de lignes ou
        de colonnes.
    .tip-1 =
        Tirez un trait droit à travers la grille, et trouvez les régions situées surtout d’un côté.
    .tip-2 =
        Marquez leurs cases qui franchissent le trait, et les cases d’autres régions qui le
        franchissent dans l’autre sens.
    .tip-3 = Retirez de chaque ensemble les chiffres que l’autre ne peut pas avoir.
