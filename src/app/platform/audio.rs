//! Short, quiet sounds, synthesised with Web Audio.

pub use nonet::controller::Sound;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

/// The pitches in hertz, the seconds between them, and their loudness.
const fn tune(sound: Sound) -> (&'static [f32], f64, f32) {
    match sound {
        Sound::Digit => (&[660.0], 0.05, 0.05),
        Sound::Note => (&[990.0], 0.025, 0.025),
        Sound::Erase => (&[392.0], 0.04, 0.04),
        Sound::Mistake => (&[247.0, 208.0], 0.08, 0.07),
        Sound::Win => (&[523.0, 659.0, 784.0, 1047.0], 0.13, 0.06),
        Sound::Loss => (&[330.0, 262.0, 196.0], 0.18, 0.07),
    }
}

thread_local! {
    static CONTEXT: Option<AudioContext> = AudioContext::new().ok();
}

/// Starts the audio device, which is slow enough to delay a first move.
pub fn warm_up() {
    CONTEXT.with(|_| ());
}

/// Plays `sound`, if the device can.
pub fn play(sound: Sound) {
    CONTEXT.with(|context| {
        if let Some(context) = context {
            let _ = schedule(context, sound);
        }
    });
}

fn schedule(context: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    // Audio starts suspended, and iOS may interrupt it later.
    if context.state() != AudioContextState::Running {
        super::device::ignore(context.resume()?);
    }
    let (pitches, step, loudness) = tune(sound);
    let mut start = context.current_time();
    for &pitch in pitches {
        let (tone, volume, end) =
            (context.create_oscillator()?, context.create_gain()?, start + 3.0 * step);
        tone.frequency().set_value(pitch);
        // Without a rise and a fall, a tone clicks.
        volume.gain().set_value_at_time(0.0, start)?;
        volume.gain().linear_ramp_to_value_at_time(loudness, start + 0.005)?;
        volume.gain().exponential_ramp_to_value_at_time(0.0001, end)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(end)?;
        start += step;
    }
    Ok(())
}
