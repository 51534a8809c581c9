use icondata_core::Icon as IconData;
use icondata_lu::{LuChevronLeft, LuChevronRight, LuFlame};
use leptos::{ev::KeyboardEvent, prelude::*};
use nonet::{
    game::{Category, Date, daily::CATEGORIES},
    i18n::{Phrase, daily as text, dates},
};

use super::{
    FIRST_DAY, name_of,
    status::{DailyStatuses, Status},
};
use crate::{
    components::{Icon, StepButton, flag, optional, remount},
    platform::{keyboard, page, schedule},
    state::{memo, say, state},
};

/// The month of the selected day. It is one tab stop, in which the arrows move the selection.
#[component]
pub fn Calendar(
    selected: Memo<Date>,
    today: Memo<Date>,
    statuses: Memo<DailyStatuses>,
    on_select: Callback<Date>,
) -> impl IntoView {
    let preferences = state().preferences;
    let week_of = move |date| dates::start_of_week(date, preferences.language());
    let month = memo(move || first_of_month(selected.get()));
    let turn = move |icon: IconData, label: Phrase, target: fn(Date) -> Date| {
        let target = Signal::derive(move || {
            Some(target(month.get())).filter(|date| (FIRST_DAY..=today.get()).contains(date))
        });
        view! { <StepButton icon label target go=on_select /> }
    };
    let on_key = move |event: KeyboardEvent| {
        let press = keyboard::press(&event, false);
        let is_plain = !(press.control || press.alt);
        if let Some(date) =
            moved(selected.get(), week_of(selected.get()), press.meaning()).filter(|_| is_plain)
        {
            event.prevent_default();
            on_select.run(date);
            schedule::next_frame(|| _ = page::focus(".calendar [aria-selected=true] button"));
        }
    };
    let heading = move |column: i64| {
        let name = move |part: usize| {
            say(move || dates::weekday(week_of(FIRST_DAY).plus(column))[part].clone())
        };
        let [name, short] = [0, 1].map(name);
        view! { <th scope="col" abbr=name>{short}</th> }
    };
    let weeks = move || {
        let first = month.get();
        let day = |date: Date| match date.month() == first.month() {
            true => view! { <DayCell date selected today statuses on_select /> }.into_any(),
            false => view! { <td></td> }.into_any(),
        };
        let starts = (0..6).map(|week| week_of(first).plus(7 * week));
        (starts.filter(|&start| start <= first || start.month() == first.month()))
            .map(|start| view! { <tr>{(0..7).map(|it| day(start.plus(it))).collect_view()}</tr> })
            .collect_view()
            .into_any()
    };
    view! {
        <section class="calendar card">
            <header>
                {turn(LuChevronLeft, text::PREVIOUS_MONTH, |first| first.plus(-1))}
                <h2 id="month" aria-live="polite">
                    {say(move || dates::month(month.get()))}
                </h2>
                {turn(LuChevronRight, text::NEXT_MONTH, next_month)}
            </header>
            <table role="grid" aria-labelledby="month" on:keydown=on_key>
                <thead><tr>{(0..7).map(heading).collect_view()}</tr></thead>
                <tbody>{remount(weeks)}</tbody>
            </table>
        </section>
    }
}

/// A day, with a pip for each puzzle and a flame if it is in a streak.
#[component]
fn DayCell(
    date: Date,
    selected: Memo<Date>,
    today: Memo<Date>,
    statuses: Memo<DailyStatuses>,
    on_select: Callback<Date>,
) -> impl IntoView {
    let status = move |category| statuses.read().status(date, category);
    let is_in_streak = move || statuses.read().progress.is_on_time(date);
    let name = say(move || {
        let begun = CATEGORIES.into_iter().filter(|&category| status(category) != Status::NotBegun);
        let (solved, begun): (Vec<_>, Vec<_>) = begun.partition(|&it| status(it).is_solved());
        let names = |puzzles: Vec<Category>| puzzles.into_iter().map(name_of);
        let parts = [
            Some(dates::date(date)),
            (!solved.is_empty()).then(|| text::solved_levels(names(solved))),
            (!begun.is_empty()).then(|| text::begun_levels(names(begun))),
            is_in_streak().then(|| text::IN_STREAK.into()),
        ];
        text::day_name(parts.into_iter().flatten())
    });
    let pip = |category| {
        let class = move || match status(category) {
            Status::NotBegun => "",
            Status::Begun(..) | Status::Lost => "begun",
            Status::Solved(_) => "solved",
        };
        view! { <i class=class></i> }
    };
    let choose = move |_| {
        on_select.run(date);
        schedule::next_frame(|| _ = page::focus("#day"));
    };
    let is_future = move || date > today.get();
    view! {
        <td aria-selected=move || flag(selected.get() == date)>
            <button
                aria-label=name
                aria-current=move || (today.get() == date).then_some("date")
                tabindex=move || if selected.get() == date { "0" } else { "-1" }
                disabled=is_future
                on:click=choose
            >
                {date.day().to_string()}
                <span class="day-levels">{CATEGORIES.into_iter().map(pip).collect_view()}</span>
                {optional(move || is_in_streak().then(|| view! { <Icon icon=LuFlame /> }))}
            </button>
        </td>
    }
}

/// Where a key takes the selection.
fn moved(date: Date, start_of_week: Date, key: &str) -> Option<Date> {
    let same_day_in = |month: Date| {
        let last = next_month(month).plus(-1);
        first_of_month(month).plus(i64::from(date.day()) - 1).min(last)
    };
    Some(match key {
        "ArrowLeft" => date.plus(-1),
        "ArrowRight" => date.plus(1),
        "ArrowUp" => date.plus(-7),
        "ArrowDown" => date.plus(7),
        "Home" => start_of_week,
        "End" => start_of_week.plus(6),
        "PageUp" => same_day_in(first_of_month(date).plus(-1)),
        "PageDown" => same_day_in(next_month(date)),
        _ => return None,
    })
}

fn first_of_month(date: Date) -> Date {
    date.plus(1 - i64::from(date.day()))
}

/// The first day of the month after.
fn next_month(date: Date) -> Date {
    first_of_month(first_of_month(date).plus(31))
}
