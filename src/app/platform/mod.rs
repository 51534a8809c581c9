//! The browser's services. Nothing else in the app touches them.

pub mod address_bar;
pub mod archive;
pub mod audio;
mod database;
pub mod device;
pub mod dialog;
pub mod events;
pub mod files;
pub mod history;
pub mod inbox;
pub mod install;
pub mod keyboard;
pub mod languages;
pub mod page;
pub mod pictures;
pub mod schedule;
mod script;
pub mod storage;
pub mod transfer;
pub mod updates;
pub mod workers;
