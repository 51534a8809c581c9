//! Merging a save of version 1 or 2 into the device's records.

use super::{
    Change, OldSave, Store, Unreadable,
    backup::{Device, is_portable},
    key,
};

impl OldSave {
    /// The changes that merge it into the device, and whether any part of it could not be read.
    /// That part is kept as it was. Merging it again changes nothing.
    pub fn migrate(&self, device: &Device) -> (Vec<Change>, bool) {
        let mut old = self.to_store();
        let rows = old.table.rows("").into_iter().filter(|(key, _)| !key::is_body(key));
        let (rows, mut changes): (Vec<_>, Vec<_>) = rows.partition(is_portable);
        // The settings have not moved, so the mirror's are wanted only if a crash took them.
        if self.storage.iter().all(|(name, _)| name != "settings") {
            changes.extend(old.table.rows(key::CARRIED_SETTINGS));
        }
        let mut after = Store::of(device.portable());
        after.merge(Store::of(rows));
        let (mut plan, _) = device.lead_to(&mut after);
        let body = |key: String| old.table.get(&key).map(|text| (key.clone(), text.to_owned()));
        changes.extend(plan.bodies.into_iter().filter_map(body));
        plan.changes.extend(changes.into_iter().map(|(key, text)| (key, Some(text))));
        (plan.changes, !old.take_unreadable().is_empty())
    }
}

impl Store {
    /// Makes the changes of a [migration](OldSave::migrate). They are saved like any others.
    pub fn take_migration(&mut self, (changes, is_damaged): (Vec<Change>, bool)) {
        changes.into_iter().for_each(|change| self.table.apply(change));
        self.table.unreadable.extend(is_damaged.then_some(Unreadable::Damaged));
        self.hear(Vec::new());
    }
}
