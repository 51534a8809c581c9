//! The browser's modal dialogs.

use web_sys::HtmlDialogElement;

/// Opens `dialog` over the page, and moves the focus into it.
pub fn open(dialog: &HtmlDialogElement, can_close: bool) {
    if !can_close {
        // Otherwise Android's Back would go to the dialog, and never leave the app.
        _ = dialog.set_attribute("closedby", "none");
    }
    _ = dialog.show_modal();
}

/// Closes `dialog`, and gives the focus back.
pub fn close(dialog: &HtmlDialogElement) {
    dialog.close();
}
