//! Bytes as UTF-8, which they are taken to be unless a byte order mark says that they are UTF-16.
//!
//! A worker has the browser do this, as `encoding_rs` would bring the tables of every other encoding.

#[cfg(target_family = "wasm")]
pub use browser::{Utf8, utf8};
#[cfg(not(target_family = "wasm"))]
pub use native::{Utf8, utf8};

#[cfg(not(target_family = "wasm"))]
mod native {
    use std::io::Read;

    use encoding_rs::UTF_8;
    use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

    pub type Utf8<R> = DecodeReaderBytes<R, Vec<u8>>;

    pub fn utf8<R: Read>(bytes: R) -> Utf8<R> {
        DecodeReaderBytesBuilder::new().encoding(Some(UTF_8)).bom_override(true).build(bytes)
    }
}

#[cfg(target_family = "wasm")]
mod browser {
    use std::io::{self, Cursor, ErrorKind, Read};

    use js_sys::{Array, Uint8Array};
    use wasm_bindgen::JsValue;
    use web_sys::{Blob, FileReaderSync};

    pub struct Utf8<R> {
        /// They are all decoded at the first read.
        bytes: Option<R>,
        text: Cursor<String>,
    }

    pub fn utf8<R: Read>(bytes: R) -> Utf8<R> {
        Utf8 { bytes: Some(bytes), text: Cursor::default() }
    }

    impl<R: Read> Read for Utf8<R> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            if let Some(mut source) = self.bytes.take() {
                let mut bytes = Vec::new();
                source.read_to_end(&mut bytes)?;
                self.text = Cursor::new(decode(&bytes).map_err(|_| ErrorKind::Other)?);
            }
            self.text.read(buffer)
        }
    }

    fn decode(bytes: &[u8]) -> Result<String, JsValue> {
        let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
        FileReaderSync::new()?.read_as_text(&blob)
    }
}
