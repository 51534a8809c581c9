//! The steps in Russian.

mod chains;
mod forcing;
mod patterns;
pub mod words;

use words::{
    and, by_kind, count, or, sighting, within, within_cells, within_lines, within_one, within_this,
};

use super::{
    prose::{capitalised, clauses, list},
    sentences::{Sentences, Stages},
};
use crate::engine::{
    Candidate, Candidates, Cell, CellSet, ColouringRule, Digit, DigitSet, House, Link,
    premises::{BlockedCells, BlockedDigits, diagonals, shared_house},
};

pub struct Russian;

impl Sentences for Russian {
    fn hidden_single(position: &Candidates, house: House, cell: Cell, digit: Digit) -> Stages {
        let blocked = BlockedCells::new(position, house, cell, digit);
        let (blockers, earlier) = (blocked.blockers(), blocked.earlier);
        let [here, there] = [within_this(house), &within(house)].map(capitalised);
        if blockers.is_empty() && earlier.is_empty() {
            return [
                format!("{there} заполнены почти все клетки."),
                format!("{there} осталась одна пустая клетка — {cell}."),
                format!("{here} должны быть все девять цифр, а не хватает только цифры {digit}."),
            ];
        }
        let reasoning = if earlier.is_empty() {
            let (blockers, there) = (within_cells(blockers), within(house));
            format!("Цифра {digit} {blockers} закрывает {there} все пустые клетки, кроме {cell}.")
        } else {
            format!("{there} цифру {digit} некуда поставить, кроме клетки {cell}.")
        };
        let mut pattern = format!("{there} не хватает цифры {digit}.");
        if !blockers.is_empty() {
            let (them, blockers) =
                (if blockers.len() == 1 { "ней" } else { "ними" }, within_cells(blockers));
            pattern += &format!(
                " Она уже есть {blockers}, а в одной строке, столбце или квадрате с {them} \
                 повторяться не может."
            );
        }
        if !earlier.is_empty() {
            pattern += &format!(" {} она уже исключена.", capitalised(&within_cells(earlier)));
        }
        [format!("{there} для одной из цифр осталось только одно место."), pattern, reasoning]
    }

    fn naked_single(position: &Candidates, cell: Cell, digit: Digit) -> Stages {
        let BlockedDigits { by_houses, earlier } = BlockedDigits::new(position, cell);
        let mut pattern = format!("Переберите цифры для клетки {cell}.");
        for (house, digits) in by_houses {
            let kind = by_kind(house, ["квадрате", "строке", "столбце"]);
            pattern += &format!(" В её {kind} уже есть {}.", and(digits));
        }
        if !earlier.is_empty() {
            let [digits, gone] = if earlier.len() == 1 {
                ["Цифра", "исключена"]
            } else {
                ["Цифры", "исключены"]
            };
            pattern += &format!(" {digits} {} уже {gone}.", and(earlier));
        }
        [
            format!(
                "{} есть клетка, в которую подходит только одна цифра.",
                capitalised(&within(cell.block()))
            ),
            pattern,
            format!("В клетку {cell} подходит только {digit}: остальные восемь цифр исключены."),
        ]
    }

    fn locked(digit: Digit, base: House, cover: House, cells: CellSet) -> Stages {
        let all = if cells.len() == 2 { "Обе" } else { "Все три" };
        let (base, cover, cells) = (within(base), within(cover), or(cells));
        let in_base = capitalised(&base);
        [
            format!("Посмотрите, где {base} может стоять цифра {digit}."),
            format!(
                "{in_base} цифра {digit} может стоять только в клетке {cells}. {all} клетки \
                 лежат {cover}."
            ),
            format!(
                "{in_base} цифра {digit} обязательно займёт {cells}. В любом случае она \
                 окажется и {cover}, а второй такой цифры там быть не может."
            ),
        ]
    }

    fn naked_subset(house: House, cells: CellSet, digits: DigitSet) -> Stages {
        let (size, here, there) = (count(cells.len()), within_this(house), within(house));
        let (cells, digits) = (and(cells), and(digits));
        [
            format!("Найдите {there} {size} клетки, в которых возможны всего {size} цифры."),
            format!("В клетках {cells} {there} могут стоять только цифры {digits}."),
            format!(
                "На {size} клетки нужны {size} разные цифры, поэтому {cells} разберут {digits} \
                 между собой. Другим клеткам {here} эти цифры не достанутся."
            ),
        ]
    }

    fn hidden_subset(house: House, cells: CellSet, digits: DigitSet) -> Stages {
        let (size, there, cells, digits) =
            (count(cells.len()), within(house), and(cells), and(digits));
        [
            format!("Найдите {there} {size} цифры, для которых осталось всего {size} клетки."),
            format!(
                "{} цифры {digits} могут стоять только в клетках {cells}.",
                capitalised(&there)
            ),
            format!(
                "Каждой из цифр {digits} нужна своя клетка, поэтому они займут {cells}. Для \
                 других цифр места там не останется."
            ),
        ]
    }

    fn fish(digit: Digit, base: &[House], cover: &[House], cells: CellSet) -> Stages {
        let ways = match diagonals(cells) {
            Some([one, other]) => {
                format!("Она стоит либо в {}, либо в {}. В обоих случаях", and(one), and(other))
            }
            None => {
                format!("Как ни расставляй {} цифры {digit} по этим клеткам,", count(base.len()))
            }
        };
        let across = by_kind(cover[0], ["квадратах", "строках", "столбцах"]);
        let places = clauses(
            base.iter().map(|&line| format!("{} {}", or(cells & line.cells()), within(line))),
        );
        let (base, cover) = (within_lines(base), within_lines(cover));
        let in_base = capitalised(&base);
        [
            format!("Посмотрите, где {base} может стоять цифра {digit}."),
            format!(
                "{in_base} для цифры {digit} есть только такие места: {places}. Все они лежат \
                 {cover}."
            ),
            format!(
                "{in_base} цифра {digit} нужна по одному разу, причём в разных {across}. {ways} \
                 {cover} она уже будет, и в других клетках там ей места нет."
            ),
        ]
    }

    fn wing(
        position: &Candidates,
        pivot: Cell,
        pincers: [Cell; 2],
        links: [Digit; 2],
        digit: Digit,
    ) -> Stages {
        let options = |cell| or(position.digits(cell));
        let [to_first, to_second] = pincers.map(|pincer| {
            let house = capitalised(within_one(shared_house(pivot, pincer)));
            format!("{house} с ней — {pincer}, где стоит {}.", options(pincer))
        });
        let ([first, second], [x, y]) = (pincers, links);
        let outcome = if position.digits(pivot).contains(digit) {
            format!(
                "Иначе {digit} стоит в самой {pivot}. В любом случае {digit} есть в {pivot}, \
                 {first} или {second}."
            )
        } else {
            format!("В любом случае {digit} есть в {first} или {second}.")
        };
        let (size, start) = (count(position.digits(pivot).len()), within(pivot.block()));
        [
            format!(
                "Найдите {start} клетку, в которой возможны {size} цифры. При любом выборе где-то \
                 рядом появится цифра {digit}."
            ),
            format!("В клетке {pivot} стоит {}. {to_first} {to_second}", options(pivot)),
            format!(
                "Если в {pivot} стоит {x}, то в {first} — {digit}. Если в {pivot} стоит {y}, то \
                 в {second} — {digit}. {outcome}"
            ),
        ]
    }

    fn colouring(
        digit: Digit,
        colours: [CellSet; 2],
        links: &[Link],
        rule: &ColouringRule,
    ) -> Stages {
        let start = within(links[0].house);
        let pairs = and(links.iter().map(|Link { cells: [from, to], .. }| format!("{from}–{to}")));
        let [circles, squares] = colours.map(and);
        // «Квадрат» is a box, so the second colour goes by its colour alone.
        let outcome = match rule {
            ColouringRule::SeesItself { house, cells: [first, second] } => format!(
                "Но синие {first} и {second} лежат {}, а двух цифр {digit} там быть не может. \
                 Синий цвет не подходит.",
                within(*house)
            ),
            ColouringRule::SeesBoth(witnesses) => {
                let sightings = clauses(witnesses.iter().map(|it| sighting(it.cell, &it.sees)));
                format!("Её не может быть там, откуда видны оба цвета: клетка {sightings}.")
            }
        };
        [
            format!(
                "Найдите строки, столбцы и квадраты, где у цифры {digit} ровно два места. Первая \
                 такая пара — {start}."
            ),
            format!(
                "Каждая из пар {pairs} — единственные два места для цифры {digit} в строке, \
                 столбце или квадрате. Раскрасим клетки каждой пары по-разному: {circles} — \
                 синим (кружки), {squares} — жёлтым."
            ),
            format!(
                "В каждой паре цифра {digit} ровно одна, поэтому она стоит либо во всех синих \
                 клетках, либо во всех жёлтых. {outcome}"
            ),
        ]
    }

    fn chain(position: &Candidates, digit: Digit, cells: &[Cell], links: &[Digit]) -> Stages {
        let (first, last) = (cells[0], cells[links.len()]);
        let options =
            clauses(cells.iter().map(|&cell| format!("в {cell} — {}", or(position.digits(cell)))));
        let forced =
            cells.iter().zip(links).skip(1).map(|(cell, link)| format!("в {cell} — {link}"));
        let forced = forced.collect::<Vec<_>>().join(", ");
        [
            format!(
                "Ищите цепочку клеток, в каждой из которых возможны две цифры. Она начинается {}, \
                 и на обоих её концах возможна цифра {digit}.",
                within(first.block())
            ),
            format!(
                "Соседние клетки цепочки лежат в одной строке, столбце или квадрате: {options}."
            ),
            format!(
                "Если в {first} не {digit}, то там {}. Тогда {forced}, а в {last} — {digit}. В \
                 любом случае {digit} есть в {first} или {last}.",
                links[0]
            ),
        ]
    }

    fn place(Candidate { cell, digit }: Candidate) -> String {
        format!("Значит, в клетке {cell} стоит {digit}.")
    }

    fn remove_seeing(losers: CellSet, ends: &[Cell], digit: Digit) -> String {
        let sightings = clauses(losers.iter().map(|cell| sighting(cell, ends)));
        let there = if losers.len() == 1 { "ней" } else { "них" };
        format!("Клетка {sightings}. Значит, {digit} в {there} стоять не может.")
    }

    fn remove(groups: &[(DigitSet, CellSet)]) -> String {
        let groups =
            groups.iter().map(|&(digits, cells)| format!("{} из {}", and(digits), and(cells)));
        format!("Значит, можно убрать {}.", list(groups, ", а также "))
    }
}
