//! Finned fish, almost locked sets and uniqueness.

use super::{
    Russian,
    words::{and, by_kind, or, within, within_cells, within_lines},
};
use crate::{
    engine::{Candidates, Cell, CellSet, Digit, DigitSet, House, Node, Rectangle, RectangleRule},
    i18n::steps::{
        further::{PatternSentences, distinct},
        prose::{capitalised, clauses},
        sentences::Stages,
    },
};

impl PatternSentences for Russian {
    fn finned_fish(
        digit: Digit,
        [base, cover]: [&[House]; 2],
        [cells, fins]: [CellSet; 2],
        losers: CellSet,
    ) -> Stages {
        let places = clauses(
            base.iter().map(|&line| format!("{} {}", or(cells & line.cells()), within(line))),
        );
        let fin = and(fins);
        let across = by_kind(cover[0], ["квадратов", "строк", "столбцов"]);
        let block = and(distinct(fins.iter().map(Cell::block)).into_iter().map(within));
        let (base, cover, losers) = (within_lines(base), within_lines(cover), within_cells(losers));
        [
            format!("Посмотрите, где {base} может стоять цифра {digit}."),
            format!(
                "{} для цифры {digit} есть только такие места: {places}. Все они лежат {cover}, \
                 кроме «плавника» — {fin}.",
                capitalised(&base)
            ),
            format!(
                "Если в плавнике {fin} цифры {digit} нет, она займёт эти места {cover}, и другим \
                 клеткам этих {across} не достанется. Если она в плавнике, второй такой {block} \
                 быть не может. В обоих случаях {losers} её нет."
            ),
        ]
    }

    fn almost_locked(
        position: &Candidates,
        houses: [House; 2],
        sets: [CellSet; 2],
        links: DigitSet,
        certain: &[Node],
    ) -> Stages {
        let [first, second] = [0, 1].map(|it| {
            let (house, digits) = (within(houses[it]), and(position.digits_of_any(sets[it])));
            match sets[it].single() {
                Some(cell) => format!("одна клетка {cell}, в ней возможны только {digits}"),
                None => format!("{} {house}, в них возможны только {digits}", and(sets[it])),
            }
        });
        let clashes = clauses(links.iter().map(|digit| {
            let [one, other] = sets.map(|set| or(position.cells(digit) & set));
            format!("{digit} в {one} исключает {digit} в {other}")
        }));
        let (shared, outcome) = match links.single() {
            Some(link) => (
                format!("Цифра {link} не может"),
                format!("одна из групп обойдётся без цифры {link}"),
            ),
            None => (
                format!("Цифры {} не могут", and(links)),
                "каждая группа обойдётся без одной из них".to_owned(),
            ),
        };
        let certain =
            certain.iter().map(|node| format!("{} есть в {}", node.digit, or(node.cells)));
        [
            format!(
                "Найдите {} две группы клеток, в каждой из которых возможных цифр на одну больше, \
                 чем клеток.",
                and(distinct(houses).into_iter().map(within))
            ),
            format!(
                "Первая группа — {first}. Вторая — {second}. В каждой цифр на одну больше, чем \
                 клеток, поэтому лишней окажется ровно одна."
            ),
            format!(
                "{shared} попасть сразу в обе группы: {clashes}. Значит, {outcome} и использует \
                 все остальные свои цифры. В любом случае {}. В клетке, которая видит все эти \
                 места цифры, её быть не может.",
                clauses(certain)
            ),
        ]
    }

    fn rectangle(position: &Candidates, rectangle: &Rectangle) -> Stages {
        let Rectangle { digits, cells, rule } = *rectangle;
        let roof = rectangle.roof(position);
        let (extras, either) = (position.digits_of_any(roof) - digits, or(roof));
        let mut beside = String::new();
        let outcome = match rule {
            RectangleRule::OneCorner(corner) => format!("в {corner} стоит какая-то другая цифра."),
            RectangleRule::OneExtra(extra) => format!(
                "в {either} стоит {extra}: других кандидатов там нет. В клетке, которая видит их \
                 обе, цифры {extra} быть не может."
            ),
            RectangleRule::Subset { house, partners } => {
                let theirs = position.digits_of_any(partners);
                beside = format!(" Рядом, {}, — только {}.", within_cells(partners), and(theirs));
                format!(
                    "в {either} стоит {}. Вместе с {} они разберут {} цифры {}.",
                    or(extras),
                    and(partners),
                    within(house),
                    and(theirs | extras)
                )
            }
            RectangleRule::Confined { house, digit } => format!(
                "в {either} стоит какая-то другая цифра. Вторую из этих клеток займёт {digit}: \
                 других мест {} у неё нет. Для цифры {} места не остаётся.",
                within(house),
                digits.without(digit)
            ),
        };
        let boxes = and(distinct(cells.iter().map(Cell::block)).into_iter().map(within));
        [
            format!("Найдите {boxes} прямоугольник из клеток с кандидатами {}.", and(digits)),
            format!(
                "Клетки {} образуют прямоугольник: две строки, два столбца и два квадрата. В {} \
                 возможны только {}.{beside}",
                and(cells),
                and(cells - roof),
                and(digits)
            ),
            format!(
                "Если бы во всех четырёх углах стояли {}, их можно было бы поменять местами и \
                 получить второе решение. Но решение одно, поэтому {outcome}",
                and(digits)
            ),
        ]
    }

    fn bug(position: &Candidates, cell: Cell, digit: Digit) -> Stages {
        [
            format!(
                "Во всех пустых клетках, кроме одной, по две возможные цифры. Найдите эту клетку \
                 {}.",
                within(cell.block())
            ),
            format!(
                "Три кандидата только в клетке {cell}: {}. В её строке, столбце и квадрате у цифры \
                 {digit} по три места. В остальном у каждой недостающей цифры везде ровно по два.",
                and(position.digits(cell))
            ),
            format!(
                "Если бы в {cell} стояла не {digit}, вариантов везде было бы ровно по два. Тогда \
                 во всех пустых клетках можно было бы заменить цифру второй и получить ещё одно \
                 решение. Но решение одно, поэтому в {cell} стоит {digit}."
            ),
        ]
    }
}
