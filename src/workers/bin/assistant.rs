//! The worker for all that the first board does not need.

use nonet::workers::{self, handler, serve};

fn main() {
    serve(vec![
        handler::<workers::Daily>(),
        handler::<workers::RecogniseDailies>(),
        handler::<workers::GenerateForPrint>(),
        handler::<workers::FindHint>(),
        handler::<workers::FindHardest>(),
        handler::<workers::WalkOn>(),
        handler::<workers::ListSteps>(),
        handler::<workers::ShowStep>(),
        handler::<workers::Analyse>(),
        handler::<workers::Assess>(),
        handler::<workers::SetPuzzle>(),
        handler::<workers::Judge>(),
        handler::<workers::SetTask>(),
        handler::<workers::TranslateTask>(),
        handler::<workers::Summarise>(),
        handler::<workers::Teach>(),
        handler::<workers::Import>(),
        handler::<workers::ListPage>(),
        handler::<workers::DrawQr>(),
        handler::<workers::CheckBackup>(),
    ]);
}
