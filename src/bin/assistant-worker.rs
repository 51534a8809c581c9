//! The worker for all that the first board does not need.

use nonet::jobs::{self, handler, serve};

fn main() {
    serve(vec![
        handler::<jobs::Daily>(),
        handler::<jobs::FillSheet>(),
        handler::<jobs::Consult>(),
        handler::<jobs::Analyse>(),
        handler::<jobs::Judge>(),
        handler::<jobs::SetTask>(),
        handler::<jobs::Summarise>(),
        handler::<jobs::Teach>(),
        handler::<jobs::Import>(),
        handler::<jobs::ListPage>(),
        handler::<jobs::DrawQr>(),
    ]);
}
