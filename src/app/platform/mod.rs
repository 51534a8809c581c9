//! The browser's services. Nothing else in the app touches them.

pub mod address_bar;
pub mod audio;
pub mod database;
pub mod device;
pub mod dialog;
pub mod element;
pub mod events;
pub mod files;
pub mod history;
pub mod inbox;
pub mod install;
pub mod keyboard;
pub mod languages;
pub mod old_save;
pub mod page;
pub mod pictures;
pub mod schedule;
pub mod script;
pub mod skeleton;
pub mod storage;
pub mod tabs;
pub mod transfer;
pub mod updates;
pub mod workers;
