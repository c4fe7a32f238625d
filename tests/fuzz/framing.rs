//! Any bytes are read to their end, one frame at a time.
#![no_main]

use maze_lsp::lsp::read_frame;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The second has a true header, so that the body's parser gets its share.
    let framed = [format!("Content-Length: {}\r\n\r\n", bytes.len()).as_bytes(), bytes].concat();
    for mut input in [bytes, &framed] {
        let mut left = input.len();
        while read_frame(&mut input, drop).unwrap() {
            assert!(input.len() < left);
            left = input.len();
        }
    }
});
