language = Idioma
browser-language = Auto

theme = Tema
system = Sistema
light = Claro
dark = Escuro
contrast = Alto contraste
own = Do seu jeito
accent = Cor principal
accent-unused = O alto contraste usa as próprias cores.
blue = Azul
teal = Turquesa
green = Verde
violet = Violeta
symbols = Jogar com
digits = Números
letters = Letras
colours = Cores
letters-help =
    Use as teclas de A a I; os atalhos delas passam a pedir Alt. O Killer e as lições continuam com
    números.
colours-help = Cada cor traz o seu número. O Killer e as lições continuam só com números.
small-shapes = Formas nos tabuleiros pequenos
small-shapes-help = Círculos, estrelas e corações no 4×4 e no 6×6.
numpad = 7 8 9 em cima
numpad-help = Como na calculadora, sempre que o teclado tiver três linhas.
playing = Jogo
more = Mais ajustes
mark-wrong = Marcar números errados
mark-wrong-help =
    Um número errado fica vermelho na hora, mesmo fora do modo com vidas. Assim, a partida não vale
    recorde.
digit-first = Número primeiro
digit-first-help = Escolha um número e depois toque nas células.
tidy-notes = Manter as notas em dia
tidy-notes-help = Ao colocar um número, ele sai das notas da linha, da coluna e do bloco.
all-notes = Começar com tudo anotado
all-notes-help = Cada novo sudoku já mostra o que cabe em cada célula.
quick-ending = Final rápido
quick-ending-help =
    O botão Concluir preenche as últimas células fáceis, e um toque duplo coloca a única nota de uma
    célula.
pad-on-left = Teclado à esquerda
pad-on-left-help = Com a tela na vertical, são as ferramentas que trocam de lado.
show-clock = Mostrar o relógio
show-clock-help = O tempo conta mesmo com o relógio oculto.
shade-peers = Sombrear linha, coluna e bloco
highlight-digits = Destacar números iguais
highlight-notes = Destacar também nas notas
vibration = Vibração
vibration-help = Nos aparelhos que vibram.
keep-awake = Manter a tela ligada ao jogar
offline-copy = Cópia offline
offline-ready = Pronta. O Nonet funciona sem conexão.
offline-pending = Ainda não está pronta. O download é automático enquanto houver conexão.
offline-unavailable = Este navegador não consegue guardá-la aqui, então o Nonet precisa de conexão.
data = Seus dados
data-help = Partidas e estatísticas ficam neste aparelho. Nada é enviado a lugar nenhum.
