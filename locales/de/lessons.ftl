hidden-single =
    .summary = Eine Zahl hat in Block, Zeile oder Spalte nur noch einen Platz.
    .idea =
        In jeder Zeile, jeder Spalte und jedem Block muss jede Zahl von 1 bis 9 stehen. Passt eine
        Zahl in einem Block nur in ein leeres Feld, gehört sie dorthin, auch wenn dort noch andere
        passen würden. Dasselbe gilt für Zeilen und Spalten. Dafür brauchst du keine Notizen, und du
        löst damit jedes leichte Rätsel.
    .tip-1 = Wähle eine Zahl, die schon oft im Gitter steht, und einen Block, dem sie fehlt.
    .tip-2 =
        Folge den Zeilen und Spalten mit dieser Zahl in den Block. Die Felder, die sie kreuzen,
        scheiden aus.
    .tip-3 =
        Bleibt ein leeres Feld übrig, trag die Zahl dort ein. Geben die Blöcke nichts mehr her, nimm
        dir die vollsten Zeilen und Spalten vor.

naked-single =
    .summary = In ein Feld passt nur noch eine Zahl.
    .idea =
        Ein Feld sieht alle anderen Felder seiner Zeile, seiner Spalte und seines Blocks und darf
        keine ihrer Zahlen wiederholen. Die Zahlen, die noch hineinpassen, sind seine Kandidaten.
        Sieht ein Feld acht verschiedene Zahlen, bleibt ein Kandidat übrig, und der ist die Lösung.
        Beim versteckten Einer fragst du, wohin eine Zahl passt, beim nackten, was in ein Feld
        passt.
    .tip-1 =
        Schau, wo sich gut gefüllte Zeilen, Spalten und Blöcke kreuzen.
    .tip-2 = Zähle von 1 bis 9 und überspringe jede Zahl, die das Feld sieht.
    .tip-3 =
        Bleibt nur eine Zahl übrig, trag sie ein. Mit vollständigen Notizen ist das einfach ein Feld
        mit nur einer Notiz.

pointing =
    .summary = In einem Block passt eine Zahl nur in eine Zeile oder Spalte.
    .idea =
        Manchmal liegen die zwei oder drei Plätze für eine Zahl in einem Block alle in einer Zeile
        oder einer Spalte. Du weißt noch nicht, auf welchem sie steht, aber einer muss es sein. Auf
        dieser Linie kann die Zahl also nirgends sonst stehen, und du kannst sie außerhalb des
        Blocks aus den Notizen streichen.
    .tip-1 = Hebe eine Zahl hervor und geh die Blöcke durch, denen sie fehlt.
    .tip-2 = Suche einen Block, in dem ihre Kandidaten in einer Zeile oder Spalte aufgereiht sind.
    .tip-3 =
        Folge dieser Linie aus dem Block hinaus und streiche die Zahl überall, wo du sie triffst.

claiming =
    .summary = In einer Zeile oder Spalte passt eine Zahl nur in einen Block.
    .idea =
        Das ist ein zeigendes Paar, nur umgekehrt. Liegen alle Plätze für eine Zahl in einer Zeile
        oder Spalte im selben Block, muss sie auf einem davon stehen. Ein Block enthält jede Zahl
        nur einmal, also kannst du sie im Rest des Blocks streichen.
    .tip-1 = Hebe eine Zahl hervor und geh erst die Zeilen, dann die Spalten durch.
    .tip-2 = Suche eine Linie, auf der alle ihre Kandidaten in einem Block liegen.
    .tip-3 = Streiche die Zahl in den Feldern dieses Blocks, die nicht auf der Linie liegen.

naked-pair =
    .summary = Zwei Felder haben dieselben zwei Kandidaten und sonst keine.
    .idea =
        Angenommen, in zwei Felder einer Zeile, einer Spalte oder eines Blocks passt jeweils nur 3
        oder 8. Ist das eine die 3, ist das andere die 8, und umgekehrt. So oder so braucht das Paar
        beide Zahlen auf. Kein anderes Feld dieser Zeile, dieser Spalte oder dieses Blocks kann also
        3 oder 8 sein.
    .tip-1 = Suche Felder mit genau zwei Notizen.
    .tip-2 =
        Suche zu jedem seinen Zwilling in derselben Zeile, derselben Spalte oder im selben Block.
    .tip-3 =
        Streiche dort beide Zahlen in den anderen Feldern. Haben die Zwillinge Linie und Block
        gemeinsam, gilt das für beide.

hidden-pair =
    .summary = Zwei Zahlen passen nur in dieselben zwei Felder.
    .idea =
        Angenommen, in einer Zeile, einer Spalte oder einem Block passen die Zahlen 2 und 7 nur in
        dieselben zwei Felder. Beide müssen irgendwo stehen, also belegen sie zusammen diese Felder.
        Für anderes ist dort kein Platz, und du kannst alle übrigen Kandidaten der beiden Felder
        streichen. Genau diese überzähligen Notizen verstecken das Paar.
    .tip-1 = Zähle in einem Block, einer Zeile oder einer Spalte die Plätze für jede fehlende Zahl.
    .tip-2 =
        Vergleiche die Zahlen mit genau zwei Plätzen. Du suchst zwei, die dieselben zwei Felder
        haben.
    .tip-3 = Lass diese zwei Zahlen in beiden Feldern stehen und streiche die anderen Notizen.

naked-triple =
    .summary = Drei Felder haben zusammen nur drei Kandidaten.
    .idea =
        Haben drei Felder einer Zeile, einer Spalte oder eines Blocks zusammen nur drei verschiedene
        Kandidaten, brauchen sie alle drei auf, in irgendeiner Reihenfolge. In den anderen Feldern
        dort kannst du diese Zahlen streichen. Kein Feld muss alle drei haben: Auch 1 und 2, 2 und 5
        sowie 1 und 5 bilden ein Tripel.
    .tip-1 =
        Such dir in einer Zeile, einer Spalte oder einem Block die Felder mit zwei oder drei Notizen
        heraus.
    .tip-2 =
        Nimm zwei, die zusammen drei Zahlen haben, und suche ein drittes, das keine neue
        hinzubringt.
    .tip-3 =
        Streiche die drei Zahlen in den anderen Feldern dieser Zeile, dieser Spalte oder dieses
        Blocks.

hidden-triple =
    .summary = Drei Zahlen haben zusammen nur drei Plätze.
    .idea =
        Passen drei Zahlen in einer Zeile, einer Spalte oder einem Block nur in dieselben drei
        Felder, belegen sie diese, in irgendeiner Reihenfolge. Alle anderen Kandidaten dieser Felder
        kannst du streichen. Eine Zahl muss nicht in alle drei passen: Zwei Plätze genügen, solange
        sie sonst keinen hat.
    .tip-1 =
        Wähle eine Zeile, eine Spalte oder einen Block mit mindestens sieben leeren Feldern. Bei
        weniger liefert ein nacktes Paar oder Tripel dasselbe.
    .tip-2 = Sammle die Zahlen, die dort nur zwei oder drei Plätze haben.
    .tip-3 =
        Finde drei, die nur in dieselben drei Felder passen, und streiche dort alle anderen Notizen.

x-wing =
    .summary = Auf zwei Linien passt eine Zahl nur in die Ecken eines Rechtecks.
    .idea =
        Angenommen, eine Zahl hat in zwei Zeilen nur je zwei Plätze, und diese liegen in denselben
        zwei Spalten. Die vier Felder bilden ein Rechteck, und die Zahl muss in zwei
        gegenüberliegenden Ecken stehen. So oder so haben beide Spalten die Zahl in einer Ecke, also
        kannst du sie in all ihren anderen Feldern streichen. Das gilt genauso, wenn du Zeilen und
        Spalten vertauschst.
    .tip-1 = Hebe eine Zahl hervor und suche die Zeilen, in denen sie genau zwei Plätze hat.
    .tip-2 =
        Nutzen zwei solche Zeilen dieselben Spalten, streiche die Zahl in den anderen Feldern dieser
        Spalten.
    .tip-3 = Durchsuche dann ebenso die Spalten und streiche entlang der Zeilen.

xy-wing =
    .summary = Egal, was in einem Feld steht: Eines von zwei anderen bekommt eine bestimmte Zahl.
    .idea =
        Nimm ein Feld, das 1 oder 2 ist: den Angelpunkt. Er sieht zwei Flügel, einen mit 1 und 9,
        den anderen mit 2 und 9. Ist der Angelpunkt eine 1, ist der erste Flügel eine 9; ist er eine
        2, der zweite. Mindestens ein Flügel ist also eine 9, und ein Feld, das beide Flügel sieht,
        kann keine 9 sein. Zwei Felder sehen einander, wenn sie Zeile, Spalte oder Block gemeinsam
        haben.
    .tip-1 = Achte nur auf Felder mit zwei Notizen und probiere jedes als Angelpunkt.
    .tip-2 =
        Suche unter den Feldern, die er sieht, zwei, die je eine andere seiner Zahlen haben und dazu
        dieselbe dritte.
    .tip-3 = Streiche diese dritte Zahl in jedem Feld, das beide Flügel sieht.

xyz-wing =
    .summary = Ein XY-Wing, dessen Angelpunkt auch die Zahl der Flügel hat.
    .idea =
        Diesmal hat der Angelpunkt drei Kandidaten, etwa 1, 2 und 9, und sieht einen Flügel mit 1
        und 9 und einen mit 2 und 9. Ist der Angelpunkt 1 oder 2, ist ein Flügel eine 9; sonst ist
        er selbst eine 9. Eines der drei Felder ist also eine 9, und ein Feld, das alle drei sieht,
        kann keine 9 sein.
    .tip-1 =
        Beginne bei einem Feld mit drei Notizen und suche in seinem Block einen Flügel: ein Feld mit
        nur zwei davon.
    .tip-2 =
        Suche in Zeile und Spalte des Angelpunkts, außerhalb des Blocks, ein Feld mit einem anderen
        Paar aus den dreien.
    .tip-3 =
        Nimm die Zahl, die alle drei haben, und streiche sie in den anderen Feldern, die zugleich
        auf dieser Linie und im Block des Angelpunkts liegen.

swordfish =
    .summary = In drei Zeilen passt eine Zahl nur in dieselben drei Spalten.
    .idea =
        Ein Schwertfisch ist ein X-Wing auf drei Linien. Angenommen, alle Plätze für eine Zahl in
        drei Zeilen liegen in denselben drei Spalten. Jede Zeile braucht die Zahl, und jede in einer
        anderen Spalte, also belegen sie zusammen alle drei Spalten. In den anderen Feldern dieser
        Spalten kannst du die Zahl streichen. Das gilt genauso, wenn du Zeilen und Spalten
        vertauschst.
    .tip-1 = Hebe eine Zahl hervor und suche die Zeilen, in denen sie zwei oder drei Plätze hat.
    .tip-2 =
        Suche drei davon, die zusammen nur drei Spalten nutzen. Eine Zeile muss nicht alle drei
        nutzen.
    .tip-3 =
        Streiche die Zahl in diesen Spalten in allen anderen Zeilen. Versuch es dann von den Spalten
        aus.

naked-quad =
    .summary = Vier Felder haben zusammen nur vier Kandidaten.
    .idea =
        Was bei Paaren und Tripeln klappt, klappt auch mit vier Feldern. Haben vier Felder einer
        Zeile, einer Spalte oder eines Blocks zusammen nur vier verschiedene Kandidaten, brauchen
        sie alle vier auf. In den anderen Feldern dort kannst du diese Zahlen streichen. Jedes Feld
        des Quadrupels darf zwei, drei oder alle vier haben.
    .tip-1 =
        Wähle eine Zeile, eine Spalte oder einen Block mit acht oder neun leeren Feldern. Bei
        weniger liefert ein verstecktes Paar oder Tripel dasselbe.
    .tip-2 =
        Lass die Felder mit fünf oder mehr Notizen beiseite. Suche unter den übrigen vier, die nur
        dieselben vier Zahlen nutzen.
    .tip-3 =
        Streiche diese vier Zahlen in den anderen Feldern dieser Zeile, dieser Spalte oder dieses
        Blocks.

hidden-quad =
    .summary = Vier Zahlen haben zusammen nur vier Plätze.
    .idea =
        Passen vier Zahlen in einer Zeile, einer Spalte oder einem Block nur in dieselben vier
        Felder, belegen sie diese, und du kannst dort alle anderen Kandidaten streichen. Das ist die
        seltenste aller Techniken, denn fast immer liefert ein einfacheres Muster dasselbe. Versuch
        sie zuletzt.
    .tip-1 =
        Achte nur auf Zeilen, Spalten und Blöcke, die ganz leer sind. Überall sonst liefert ein
        nacktes Paar, Tripel oder Quadrupel dasselbe.
    .tip-2 = Sammle die Zahlen, die dort höchstens vier Plätze haben.
    .tip-3 =
        Finde vier, die nur in dieselben vier Felder passen, und streiche dort alle anderen Notizen.

simple-colouring =
    .summary = Färbe die verbundenen Felder einer Zahl zweifarbig: Nur eine Farbe kann stimmen.
    .idea =
        Hat eine Zahl in einer Zeile, einer Spalte oder einem Block nur zwei Plätze, steht sie auf
        genau einem davon. Färbe die beiden Felder verschieden, und ebenso jedes solche Paar, das
        daran anschließt. Die Zahl steht dann in allen Feldern der einen Farbe und in keinem der
        anderen. Sehen sich zwei Felder einer Farbe, ist die ganze Farbe falsch. Und in einem
        ungefärbten Feld, das beide Farben sieht, kann die Zahl nicht stehen.
    .tip-1 =
        Hebe eine Zahl hervor und suche die Zeilen, Spalten und Blöcke, in denen sie genau zwei
        Plätze hat.
    .tip-2 =
        Beginne bei einem solchen Paar und wechsle die Farben ab, solange die Paare zusammenhängen.
    .tip-3 =
        Sehen sich zwei Felder einer Farbe, streiche die Zahl in allen Feldern dieser Farbe. Sonst
        streiche sie in jedem Feld, das beide Farben sieht.

xy-chain =
    .summary = Felder mit zwei Kandidaten stoßen einander an wie Dominosteine.
    .idea =
        Eine XY-Kette ist ein längerer XY-Wing. Nimm ein Feld mit zwei Kandidaten, etwa 9 und 4, und
        nimm an, es ist keine 9. Dann ist es eine 4. Ein Feld mit zwei Kandidaten, das diese 4
        sieht, verliert also seine eigene und bekommt seine andere Zahl, und so weiter. Wird dabei
        ein Feld zur 9, ist das erste oder das letzte Feld eine 9. Ein Feld, das beide Enden sieht,
        kann keine 9 sein.
    .tip-1 =
        Versuch das, wenn viele Felder zwei Notizen haben. Wähle eines und nimm an, eine seiner zwei
        Zahlen ist falsch.
    .tip-2 =
        Verfolge, was das erzwingt. Geh immer zu einem Feld mit zwei Notizen weiter, das das vorige
        sieht.
    .tip-3 =
        Taucht die anfangs ausgeschlossene Zahl wieder auf, streiche sie in jedem Feld, das beide
        Enden sieht.

skyscraper =
    .summary = Zwei Linien mit je zwei Plätzen für eine Zahl, an einem Ende auf gleicher Höhe.
    .idea =
        Nimm zwei Zeilen oder zwei Spalten, in denen eine Zahl nur je zwei Plätze hat. Liegt je ein
        Platz auf derselben Querlinie, sind diese beiden das Fundament, und die Zahl kann nicht in
        beiden stehen. Sie steht also in mindestens einem der zwei anderen, den Spitzen. In einem
        Feld, das beide Spitzen sieht, kann sie nicht stehen.
    .tip-1 = Hebe eine Zahl hervor und suche die Linien, auf denen sie genau zwei Plätze hat.
    .tip-2 =
        Suche zwei parallele, die fast einen X-Wing bilden: Ein Ende liegt auf gleicher Höhe, das
        andere nicht.
    .tip-3 = Streiche die Zahl in den Feldern, die beide ungleichen Enden sehen.

two-string-kite =
    .summary = Eine Zeile und eine Spalte mit je zwei Plätzen, in einem Block verknotet.
    .idea =
        Eine Zahl hat in einer Zeile nur zwei Plätze und in einer Spalte auch. Je einer davon liegt
        im selben Block, also kann sie nicht auf diesen beiden zugleich stehen. Sie muss an
        mindestens einem der zwei äußeren Enden stehen und fällt in dem Feld weg, das beide Enden
        sieht.
    .tip-1 = Hebe eine Zahl hervor und suche eine Zeile und eine Spalte mit je genau zwei Plätzen.
    .tip-2 = Prüfe, ob sie sich in einem Block treffen, mit zwei verschiedenen Feldern.
    .tip-3 = Streiche die Zahl in dem Feld, das mit beiden äußeren Enden auf einer Linie liegt.

empty-rectangle =
    .summary = Ein Block lenkt eine Zahl um die Ecke.
    .idea =
        Manchmal liegen alle Plätze einer Zahl in einem Block auf einer Zeile und einer Spalte,
        sodass ein Rechteck aus vier Feldern frei von ihr bleibt. Fällt die Zahl dann in dieser
        Zeile weg, muss sie in diese Spalte. Suche eine Linie mit zwei Plätzen für die Zahl, einer
        davon in dieser Zeile. Die Zahl steht entweder auf dem anderen Platz oder in der Spalte des
        Blocks. Wo sich beide treffen, kann sie also nicht stehen.
    .tip-1 =
        Hebe eine Zahl hervor und suche einen Block, in dem ihre Plätze ein Kreuz, ein T oder ein L
        bilden.
    .tip-2 = Folge einem Arm aus dem Block hinaus bis zu einer Querlinie mit genau zwei Plätzen.
    .tip-3 =
        Streiche die Zahl dort, wo sich die Linie des zweiten Platzes mit dem anderen Arm kreuzt.

finned-x-wing =
    .summary = Ein X-Wing mit ein oder zwei zusätzlichen Plätzen in einem Block.
    .idea =
        Oft stört einen X-Wing ein zusätzlicher Platz neben einer Ecke: die Flosse. Entweder steht
        die Zahl in der Flosse, oder sie steht dort nicht und der X-Wing gilt. Ein Feld, das der
        X-Wing ausschließen würde und das im Block der Flosse liegt, verliert die Zahl in beiden
        Fällen. Das gilt sogar, wenn die Ecke neben der Flosse fehlt. Dann spricht man von Sashimi.
    .tip-1 = Suche wie beim X-Wing eine Linie mit zwei Plätzen für eine Zahl.
    .tip-2 = Suche eine parallele Linie, die bis auf einige Plätze in einem Block dazu passt.
    .tip-3 = Streiche wie beim X-Wing, aber nur in diesem Block.

finned-swordfish =
    .summary = Ein Schwertfisch mit zusätzlichen Plätzen in einem Block.
    .idea =
        Auch ein Schwertfisch kann eine Flosse haben: zusätzliche Plätze, die alle in einem Block
        liegen. Steht die Zahl nicht in der Flosse, räumt der Schwertfisch seine drei Querlinien
        frei. Steht sie dort, räumt die Flosse ihren Block frei. Felder, die zugleich auf einer
        dieser Linien und in diesem Block liegen, verlieren die Zahl in beiden Fällen.
    .tip-1 = Hebe eine Zahl hervor und wähle drei parallele Linien mit wenigen Plätzen.
    .tip-2 = Prüfe, ob drei Querlinien alle Plätze abdecken, bis auf einige in einem Block.
    .tip-3 = Streiche die Zahl in diesem Block in den anderen Feldern der Querlinien.

jellyfish =
    .summary = Ein Schwertfisch mit vier Linien in jeder Richtung.
    .idea =
        Passt eine Zahl in vier Zeilen nur in dieselben vier Spalten, bringen diese Zeilen die
        Zahl je einmal in jede der Spalten. In keinem anderen Feld dieser Spalten kann sie stehen.
        Dasselbe gilt, wenn du Zeilen und Spalten vertauschst. Eine Zeile muss nicht alle vier
        Plätze haben: Zwei oder drei genügen.
    .tip-1 = Wähle eine Zahl, die erst einmal oder noch gar nicht im Gitter steht.
    .tip-2 = Suche vier parallele Linien, deren Plätze für sie auf nur vier Querlinien liegen.
    .tip-3 = Streiche die Zahl im Rest der Querlinien.

w-wing =
    .summary = Zwei Felder mit demselben Paar, verbunden durch eine seiner Zahlen.
    .idea =
        Zwei Felder haben dieselben zwei Kandidaten, sehen sich aber nicht. Irgendwo hat eine dieser
        Zahlen in einer Zeile, einer Spalte oder einem Block nur zwei Plätze, und jeder Platz sieht
        eines der Felder. Wo sie auch steht: Eines der Felder verliert sie und bekommt die andere
        Zahl. In einem Feld, das beide sieht, kann diese andere Zahl also nicht stehen.
    .tip-1 =
        Suche zwei Felder mit denselben zwei Notizen, in verschiedenen Zeilen, Spalten und Blöcken.
    .tip-2 =
        Suche für eine der Zahlen eine Zeile, eine Spalte oder einen Block mit zwei Plätzen, von
        denen jedes Feld einen sieht.
    .tip-3 = Streiche die andere Zahl in den Feldern, die beide sehen.

als-xz =
    .summary = ALS-XZ: zwei Gruppen von Feldern mit je einer überzähligen Zahl.
    .idea =
        Ein Almost Locked Set ist eine Gruppe von Feldern in einer Zeile, einer Spalte oder einem
        Block, die einen Kandidaten mehr hat als Felder. Nimmst du ihr eine Zahl, braucht sie alle
        übrigen. Angenommen, eine Zahl kann nicht in zwei solchen Gruppen zugleich stehen, weil all
        ihre Plätze einander sehen. Dann braucht eine Gruppe all ihre anderen Zahlen, und jede
        weitere gemeinsame Zahl steht in einer der beiden. Verbinden zwei Zahlen die Gruppen so,
        verliert jede Gruppe eine, und beide brauchen alle übrigen.
    .tip-1 =
        Fang klein an: Ein Feld mit zwei Notizen ist so eine Gruppe, zwei Felder mit zusammen drei
        auch.
    .tip-2 = Suche zwei Gruppen mit einer gemeinsamen Zahl, deren Plätze alle einander sehen.
    .tip-3 =
        Streiche eine andere gemeinsame Zahl in den Feldern, die all ihre Plätze in beiden Gruppen
        sehen.

unique-rectangle =
    .summary = In vier Ecken dürfen nicht nur dieselben zwei Zahlen übrig bleiben.
    .idea =
        Vier leere Felder in zwei Zeilen, zwei Spalten und zwei Blöcken können nicht nur zwei Zahlen
        enthalten: Die ließen sich tauschen, und ein Rätsel hat nur eine Lösung. Haben drei Ecken
        nur dieses Paar, steht in der vierten also etwas anderes. Haben es zwei Ecken, steht in
        einer der anderen beiden etwas anderes. Das kann ihr einziger zusätzlicher Kandidat sein
        oder mit ihren Nachbarn eine nackte Gruppe bilden. Und müssen sie eine Zahl des Paars
        enthalten, fällt dort die andere weg.
    .tip-1 = Suche auf einer Linie zwei Felder mit denselben zwei Notizen.
    .tip-2 = Ergänze sie zu einem Rechteck, das diese Notizen hat und in genau zwei Blöcken liegt.
    .tip-3 = Streiche alles, wodurch in allen vier Ecken nur dieses Paar bliebe.

bug =
    .summary = Jedes Feld hat zwei Kandidaten, nur eines hat drei.
    .idea =
        Gegen Ende kann es sein, dass jedes leere Feld zwei Kandidaten hat und jede fehlende Zahl
        zwei Plätze in jeder Zeile, jeder Spalte und jedem Block. So eine Stellung heißt Bivalue
        Universal Grave, kurz BUG, und hat nie genau eine Lösung: Nähme man in jedem Feld die andere
        Zahl, gäbe es eine zweite. Bewahrt also nur ein Kandidat das Rätsel davor, ist er richtig.
    .tip-1 = Prüfe, ob alle leeren Felder zwei Notizen haben, bis auf eines mit drei.
    .tip-2 =
        Finde heraus, welche seiner Notizen in seiner Zeile, seiner Spalte und seinem Block je
        dreimal vorkommt.
    .tip-3 = Das ist seine Zahl. Streiche die beiden anderen.

x-chain =
    .summary = Wenn nicht hier, dann dort: eine Zahl, quer durchs Gitter verfolgt.
    .idea =
        Hat eine Zahl in einer Zeile, einer Spalte oder einem Block zwei Plätze und fällt einer weg,
        ist der andere sicher: Das ist eine starke Verbindung. Steht die Zahl in einem Feld, fällt
        sie in allen weg, die es sieht: Das ist eine schwache Verbindung. Geh stark, schwach, stark
        und hör mit einer starken auf. Steht die Zahl nicht im ersten Feld, dann im letzten, also in
        keinem, das beide Enden sieht. Nachbarn mit gemeinsamer Linie und gemeinsamem Block dürfen
        als ein Platz zählen.
    .tip-1 =
        Hebe eine Zahl hervor und suche die Zeilen, Spalten und Blöcke mit zwei Plätzen für sie.
    .tip-2 = Geh von Paar zu Paar, wo immer das Ende des einen den Anfang des nächsten sieht.
    .tip-3 = Streiche die Zahl in den Feldern, die beide Enden der Kette sehen.

aic =
    .summary = AIC: eine Kette, die unterwegs die Zahl wechseln darf.
    .idea =
        Die alternierende Kette vereint X-Kette und XY-Kette. Eine starke Verbindung ist eine Zahl
        mit zwei Plätzen oder ein Feld mit zwei Kandidaten. Eine schwache besteht zwischen zwei
        Plätzen, die sich sehen, oder zwei Kandidaten eines Feldes. Nimm an, der erste Kandidat ist
        falsch, und wechsle beide Arten ab: Dann ist der letzte richtig. Was beiden Enden
        widerspricht, ist falsch. Widersprechen die Enden einander, ist die Kette eine Schleife, und
        dasselbe gilt für beide Enden jeder schwachen Verbindung.
    .tip-1 =
        Beginne in einem Feld mit zwei Notizen oder bei einer Zahl mit zwei Plätzen und nimm an,
        eine der Möglichkeiten ist falsch.
    .tip-2 =
        Sag dir „dies nicht, also das, also dies nicht, also das“ und wechsle in einem Feld die
        Zahl, wenn es hilft.
    .tip-3 = Suche bei jedem „also das“ eine Notiz, die sowohl ihm als auch dem Anfang widerspricht.

forcing-chain =
    .summary = Jede Möglichkeit führt zum selben Ergebnis.
    .idea =
        Hilft keine einzelne Kette, verfolge mehrere. Nimm jeden Kandidaten eines Feldes oder jeden
        Platz einer Zahl in einer Zeile, einer Spalte oder einem Block und verfolge, was er
        erzwingt. Einer davon ist richtig, also ist falsch, was sie alle ausschließen. Es geht auch
        umgekehrt: Führen die Ketten eines Kandidaten zu einem Feld ohne Zahl oder einer Zahl ohne
        Platz, ist dieser Kandidat falsch.
    .tip-1 = Wähle inmitten vieler Paare ein Feld mit drei Notizen oder eine Zahl mit drei Plätzen.
    .tip-2 = Verfolge jede Möglichkeit in einer eigenen Farbe, solange sie Zahlen erzwingt.
    .tip-3 = Streiche eine Notiz, die in allen Fällen wegfällt.

forcing-net =
    .summary = Verfolge alles, was eine Zahl erzwingt, bis in eine Sackgasse.
    .idea =
        Nimm einen Kandidaten als richtig an und löse mit Einern weiter, von denen jeder auf
        mehreren früheren beruhen darf. Bleibt ein Feld ohne Zahl oder eine Zahl ohne Platz, ist der
        Kandidat falsch. In den allerschwersten Rätseln gehen vorher die Einer aus. Dann widerlegst
        du innerhalb der ersten Annahme ebenso eine zweite, und es geht mit Einern weiter. Das
        klappt immer und ist kein Raten: Es bleibt nur, was bewiesen ist.
    .tip-1 = Wähle eine Notiz, die gleich mehrere Zahlen erzwingen würde.
    .tip-2 = Markiere die Folgen mit Farben, ohne sie einzutragen.
    .tip-3 = Landest du in einer Sackgasse, streiche die erste Notiz und sonst nichts.

last-in-cage =
    .summary = Das letzte leere Feld eines Käfigs bekommt den Rest der Summe.
    .idea =
        Ein Käfig ist eine gestrichelt umrandete Gruppe von Feldern, und die kleine Zahl in seiner
        Ecke ist ihre Summe. Sind alle seine Felder bis auf eines gefüllt, zieh ihre Zahlen von der
        Summe ab. Der Rest gehört ins letzte Feld.
    .tip-1 = Wirf nach jeder Zahl, die du einträgst, einen Blick auf ihren Käfig.
    .tip-2 = Ist darin nur noch ein Feld leer, addiere die anderen.
    .tip-3 = Zieh das von der Summe in der Ecke ab und trag das Ergebnis ein.

cage-combination =
    .summary = Nur eine Kombination von Zahlen ergibt die Summe eines Käfigs.
    .idea =
        In einem Käfig steht keine Zahl doppelt, daher lässt sich eine sehr kleine oder sehr große
        Summe nur auf eine Art bilden. Zwei Felder mit der Summe 4 sind 1 und 3, drei mit der Summe
        24 sind 7, 8 und 9. Die Reihenfolge kennst du noch nicht, aber alle anderen Zahlen fallen
        dort weg. Dasselbe gilt für den Rest eines Käfigs, in dem schon Zahlen stehen.
    .tip-1 = Achte bei zwei Feldern auf 3, 4, 16 und 17, bei drei Feldern auf 6, 7, 23 und 24.
    .tip-2 = Wähle ein Feld, dann siehst du unter dem Gitter die Kombinationen seines Käfigs.
    .tip-3 = Gibt es nur eine, lass in den Notizen des Käfigs nur ihre Zahlen stehen.

rule-of-45 =
    .summary = Zeile, Spalte und Block ergeben je 45, und ihre Käfige fast genauso viel.
    .idea =
        Jede Zeile, jede Spalte und jeder Block enthält die Zahlen von 1 bis 9, zusammen also 45.
        Decken die Käfige darin alle Felder bis auf eines ab, ist dieses Feld 45 minus ihre Summen.
        Decken sie alles ab und ragen um ein Feld heraus, ergeben ihre Summen minus 45 dieses Feld.
    .tip-1 =
        Suche Zeilen, Spalten oder Blöcke, über deren Rand nur wenige Käfige ragen.
    .tip-2 = Addiere die Käfige und berücksichtige die Zahlen, die du schon eingetragen hast.
    .tip-3 =
        Der Unterschied zu 45 ist die Zahl des einen Feldes, das innen übrig bleibt oder herausragt.

cage-candidates =
    .summary = Ein Kandidat fällt weg, wenn der Rest des Käfigs die Summe nicht ergänzen kann.
    .idea =
        Die meisten Summen lassen sich auf mehrere Arten bilden, aber die Zahlen müssen auch in die
        Felder passen. Ist in einem Käfig aus zwei Feldern mit der Summe 10 im einen keine 3 mehr
        möglich, dann im anderen keine 7. Verliert ein Feld einen Kandidaten, kann sein Käfig also
        eine Kombination verlieren und die anderen Felder ihren Teil davon.
    .tip-1 =
        Geh die Kombinationen eines Käfigs durch und streiche die, die seine Notizen nicht hergeben.
    .tip-2 = Frag dich bei jeder übrigen Notiz, was dann in den anderen Feldern stehen müsste.
    .tip-3 = Streiche die Notiz, wenn das nicht geht.

cage-claim =
    .summary = Ein Käfig braucht eine Zahl, also fällt sie im Rest von Zeile, Spalte oder Block weg.
    .idea =
        Manchmal enthält jede Kombination eines Käfigs dieselbe Zahl: In drei Feldern mit der Summe
        8 steht immer eine 1. Liegen ihre Plätze im Käfig in einer Zeile, einer Spalte oder einem
        Block, fällt sie dort in allen anderen Feldern weg. Es geht auch umgekehrt: Liegen alle
        Plätze einer Zahl in Zeile, Spalte oder Block im selben Käfig, fallen die Kombinationen ohne
        diese Zahl weg.
    .tip-1 = Suche eine Zahl, die in allen verbliebenen Kombinationen eines Käfigs vorkommt.
    .tip-2 = Prüfe, ob ihre Plätze im Käfig Zeile, Spalte oder Block gemeinsam haben.
    .tip-3 = Streiche sie dort in den anderen Feldern.

rule-of-45-houses =
    .summary = Zwei Zeilen ergeben 90, drei Blöcke 135.
    .idea =
        Die 45er-Regel gilt auch für mehrere Zeilen, Spalten oder Blöcke zusammen. Käfige, die über
        die Grenze zwischen zweien davon reichen, liegen dann ganz innen und stören nicht mehr.
        Bleibt nur ein Feld innen übrig oder ragt nur eines heraus, ergibt die Differenz seine Zahl.
    .tip-1 =
        Suche eine Grenze quer durchs Gitter oder um zwei oder drei Blöcke, die nur einen Käfig
        schneidet.
    .tip-2 = Addiere die Käfige auf einer Seite und rechne 45 pro Zeile, Spalte oder Block.
    .tip-3 = Die Differenz ist die Zahl des Feldes, das übrig bleibt.

cage-split =
    .summary = Die 45er-Regel teilt einen Käfig in zwei kleinere.
    .idea =
        Ragt nur ein Käfig über den Rand einiger Zeilen, Spalten oder Blöcke, liefert die 45er-Regel
        die Summe seines inneren Teils. Der Rest seiner Summe liegt außen. Jeder Teil ist dann ein
        eigener kleiner Käfig mit viel weniger Kombinationen als der ganze.
    .tip-1 = Suche einen Rand, der durch einen großen Käfig läuft und durch keinen anderen.
    .tip-2 = Addiere die anderen Käfige innen und zieh das von 45 pro Zeile, Spalte oder Block ab.
    .tip-3 = Behandle jeden Teil wie einen Käfig und streiche, was nicht zu seiner Summe passt.

innies-outies =
    .summary = Einige Felder, die hinein- oder herausragen, haben eine bekannte Summe.
    .idea =
        Innies sind die Felder einer Zeile, einer Spalte oder eines Blocks, die von den eigenen
        Käfigen nicht abgedeckt werden. Outies sind die Felder, mit denen diese Käfige herausragen.
        Die 45er-Regel liefert die Summe der einen oder der anderen. Sie wirken dann wie ein
        unsichtbarer Käfig, mit einem Unterschied: Zwei von ihnen dürfen dieselbe Zahl haben, wenn
        sie sich nicht sehen.
    .tip-1 = Suche Zeilen, Spalten oder Blöcke mit zwei oder drei Innies oder ebenso wenigen Outies.
    .tip-2 = Berechne ihre Summe. Eine sehr kleine oder sehr große verrät am meisten.
    .tip-3 = Streiche jede Notiz, mit der die anderen diese Summe nicht erreichen können.

killer-pair =
    .summary = Zwei Käfige oder ein Käfig und ein Feld brauchen zusammen zwei Zahlen auf.
    .idea =
        Zwei Felder mit der Summe 5 sind 1 und 4 oder 2 und 3: So oder so enthalten sie eine 1 oder
        eine 2. Angenommen, ein Feld derselben Zeile kann nur 1 oder 2 sein, oder ein anderer Käfig
        dort braucht ebenfalls eine davon. Dann brauchen die zwei wie ein nacktes Paar beide Zahlen
        auf, und im Rest der Zeile fallen sie weg.
    .tip-1 = Suche einen Käfig, dem nur zwei oder drei Kombinationen bleiben.
    .tip-2 = Finde zwei Zahlen, von denen jede Kombination eine enthält.
    .tip-3 =
        Suche in seiner Zeile, seiner Spalte oder seinem Block einen anderen Käfig oder ein Feld,
        das ebenfalls eine der beiden braucht.

innie-outie-difference =
    .summary = Hineinragende und herausragende Felder unterscheiden sich um einen bekannten Betrag.
    .idea =
        Gibt es viele Innies und viele Outies, zähle manche der Käfige am Rand mit und die anderen
        nicht. Die 45er-Regel liefert dann Innies minus Outies. Ist ein Innie um 6 größer als ein
        Outie, ist er 7, 8 oder 9, und der Outie ist 1, 2 oder 3. Verliert der eine später einen
        Kandidaten, verliert der andere den passenden.
    .tip-1 =
        Suche einen Rand, der zwei oder drei Käfige schneidet, jeden mit nur einem Feld auf einer
        Seite.
    .tip-2 =
        Nimm die Käfige, die größtenteils innen liegen, und zieh ihre Summen von 45 pro Zeile,
        Spalte oder Block ab.
    .tip-3 = Streiche jede Notiz, die in diesem Abstand keinen Partner hat.

law-of-leftovers =
    .summary = Wo Linien und ihre Regionen sich nicht decken, stehen dieselben Zahlen.
    .idea =
        Zwei Zeilen enthalten jede Zahl zweimal, zwei Regionen auch. Liegen die Regionen
        größtenteils in diesen Zeilen, denk dir alle gemeinsamen Felder weg. Der Rest der Zeilen
        muss dieselben Zahlen enthalten wie der Rest der Regionen. Eine Zahl, die im einen Rest
        nicht stehen kann, fällt also auch im anderen weg. Das gilt für beliebig viele Zeilen oder
        Spalten.
    .tip-1 =
        Zieh eine gerade Grenze quer durchs Gitter und suche die Regionen, die größtenteils auf
        einer Seite liegen.
    .tip-2 =
        Markiere ihre Felder jenseits der Grenze und die Felder anderer Regionen, die von dort
        herüberragen.
    .tip-3 = Streiche in jedem Rest die Zahlen, die im anderen nicht möglich sind.
