//! Chains of strong and weak links.

use super::{
    Russian,
    words::{and, by_kind, or, within, within_one},
};
use crate::{
    engine::{Candidate, Chain, Constraint, DigitSet, Node, StrongLink, premises::house_of},
    i18n::steps::{
        further::{ChainSentences, weak_house},
        prose::{capitalised, clauses},
        sentences::Stages,
    },
};

impl ChainSentences for Russian {
    fn two_links(first: StrongLink, second: StrongLink) -> Stages {
        let digit = first.from.digit;
        let [one, other] = [first, second].map(|link| within(link.constraint.area()));
        [
            format!("Посмотрите, где {one} и {other} может стоять цифра {digit}."),
            format!(
                "{} цифра {digit} может стоять только в {} или {}, а {other} — только в {}. \
                 Клетка {}.",
                capitalised(&one),
                or(first.from.cells),
                or(first.to.cells),
                or(second.from.cells.iter().chain(second.to.cells)),
                shares(first.to, second.from)
            ),
            format!(
                "Если {}, она стоит в {}. Тогда её нет в {}, и она попадает в {}. В любом случае \
                 {}.",
                is_not(first.from),
                or(first.to.cells),
                and(second.from.cells),
                or(second.to.cells),
                either([first.from, second.to])
            ),
        ]
    }

    fn w_wing([first, bridge, last]: [StrongLink; 3]) -> Stages {
        let (link, digit, house) =
            (first.to.digit, first.from.digit, within(bridge.constraint.area()));
        let pair = and(DigitSet::of(link).with(digit));
        [
            format!(
                "Найдите две клетки, где возможны только {pair}, и места цифры {link} {house}."
            ),
            format!(
                "В клетках {} и {} возможны только {pair}. {} цифра {link} может стоять \
                 только в {} или {}. Клетка {}, а {}.",
                or(first.cells()),
                or(last.cells()),
                capitalised(&house),
                or(bridge.from.cells),
                or(bridge.to.cells),
                shares(bridge.from, first.to),
                shares(bridge.to, last.from)
            ),
            format!(
                "Если {}, то {}. Если {}, то {}. В любом случае {}.",
                is(bridge.from),
                is(first.from),
                is(bridge.to),
                is(last.to),
                either([first.from, last.to])
            ),
        ]
    }

    fn long_chain(chain: &Chain, proved: &[[Node; 2]]) -> Stages {
        let [first, last] = chain.ends();
        let (start, digit) = (within(chain.links[0].constraint.area()), first.digit);
        let look = match chain.digit() {
            Some(_) => format!(
                "Идите по строкам, столбцам и квадратам, где у цифры {digit} мало мест. Начало — \
                 {start}."
            ),
            None => format!(
                "Ищите цепочку выборов «или — или». Она начинается с цифры {digit} {start}."
            ),
        };
        let (premise, outcome) = (is_not(first), is(last));
        let reasoning = match (chain.is_loop, first.digit == last.digit) {
            _ if first == last => {
                format!("Мы допустили, что {premise}, и пришли к обратному. Поэтому {outcome}.")
            }
            (true, _) => format!(
                "Если {premise}, то {outcome}, а это снова исключает начало. Цепочка замкнулась в \
                 кольцо, и начать можно с любого звена. Поэтому точно известно: {}.",
                clauses(proved.iter().copied().map(either))
            ),
            (false, true) => format!(
                "Итак, если {premise}, то {outcome}. В любом случае {}.",
                either([first, last])
            ),
            (false, false) => format!("Итак, либо {}, либо {outcome}.", is(first)),
        };
        let pattern = format!(
            "Либо {}, либо нет. Пройдём по цепочке и посмотрим, что будет, если нет.",
            is(first)
        );
        [look, pattern, reasoning]
    }

    fn clash(own: Candidate, other: Node) -> String {
        let (cell, digit) = (own.cell, other.digit);
        let house = house_of(other.cells.with(cell)).map_or("в одной клетке", within_one);
        format!(
            "Если {}, то в {cell} этой цифры нет: они {house}. А если в {cell} стоит {}, цифры \
             {digit} там тоже нет.",
            is(other),
            own.digit
        )
    }

    fn link(before: Option<Node>, StrongLink { from, to, constraint }: StrongLink) -> String {
        let denial = match before.map(|before| (before, weak_house(before, from))) {
            None => format!("Допустим, {}.", is_not(from)),
            Some((before, Some(house))) => {
                let same = by_kind(house, ["тот же квадрат", "та же строка", "тот же столбец"]);
                format!("Раз {}, в {} этой цифры нет: это {same}.", is(before), and(from.cells))
            }
            Some((before, None)) => format!("Раз {}, цифры {} там нет.", is(before), from.digit),
        };
        match constraint {
            Constraint::Cell(cell) => {
                format!("{denial} Тогда в {cell} остаётся только {}.", to.digit)
            }
            Constraint::House(house, digit) => format!(
                "{denial} Тогда {} для цифры {digit} остаётся только {}.",
                within(house),
                or(to.cells)
            ),
        }
    }
}

fn is(Node { digit, cells }: Node) -> String {
    format!("в {} стоит {digit}", or(cells))
}

fn is_not(Node { digit, cells }: Node) -> String {
    format!("в {} нет цифры {digit}", and(cells))
}

/// That one of two nodes with a weak link or a digit in common is true.
fn either([one, other]: [Node; 2]) -> String {
    if one.digit == other.digit {
        format!("{} есть в {}", one.digit, or(one.cells.iter().chain(other.cells - one.cells)))
    } else {
        format!("{} или {}", is(one), other.digit)
    }
}

fn shares(one: Node, other: Node) -> String {
    let house = weak_house(one, other).map_or("в одной клетке", within_one);
    format!("{} лежит {house} с {}", and(one.cells), and(other.cells))
}
