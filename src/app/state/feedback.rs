//! What the player hears and feels.

use leptos::prelude::*;
use nonet::{
    game::{Move, MoveKind, Outcome},
    i18n::speech,
};

use super::{Announcer, Play, Preferences, effect};
use crate::platform::{
    audio::{self, Sound},
    device,
};

/// Follows every move with its announcement, sound and vibration, and keeps the screen on.
pub fn start(
    preferences: &'static Preferences,
    announcer: &'static Announcer,
    play: &'static Play,
) {
    let respond = |made: &Move| {
        device::retry_keeping_awake();
        announcer.say(|language| {
            play.with(|game| speech::after_move(language, game, made)).unwrap_or_default()
        });
        let (sound, vibration_millis) = match (play.outcome(), made.kind) {
            (Some(Outcome::Won), _) => (Sound::Win, 120),
            (Some(Outcome::Lost), _) => (Sound::Loss, 250),
            (_, MoveKind::Hint | MoveKind::Position) => return,
            (_, MoveKind::Mistake) => (Sound::Mistake, 80),
            (_, MoveKind::Entry | MoveKind::Advice | MoveKind::Redo) => (Sound::Digit, 12),
            (_, MoveKind::Note | MoveKind::Fill | MoveKind::Paint) => (Sound::Note, 8),
            (_, MoveKind::Link | MoveKind::Bookmark) => (Sound::Note, 8),
            (_, MoveKind::Erase | MoveKind::Undo | MoveKind::Restart | MoveKind::Return) => {
                (Sound::Erase, 8)
            }
        };
        if preferences.get().sound {
            audio::play(sound);
        }
        if preferences.get().vibration {
            device::vibrate(vibration_millis);
        }
    };
    effect(move || {
        if let Some(made) = play.last_move() {
            untrack(|| respond(&made));
        }
    });
    effect(|| device::keep_awake(play.is_running() && preferences.get().keep_awake));
}
