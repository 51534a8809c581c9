//! Pictures as the command's input.

use std::{
    fs::{self, File},
    io::Cursor,
    path::{Path, PathBuf},
    process::Command,
};

use image::{ImageFormat, RgbImage};

use crate::{
    drawing::{Camera, NEWSPAPER, Page, SCREENS},
    half_solved, puzzle,
};

fn encoded(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn saved(name: &str, bytes: &[u8]) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, bytes).unwrap();
    path
}

fn nonet(verb: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nonet"));
    command.arg(verb);
    command
}

/// The exit status, standard output and standard error.
fn run(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_jpeg_png_or_webp_is_read_from_a_file_or_standard_input_whatever_its_name() {
    let puzzle = puzzle(1);
    let photo = Camera { degrees: 95.0, ..Camera::STEADY }
        .photo(&Page::with_puzzle(NEWSPAPER, puzzle.givens()).image);
    let solved = (0, format!("{}\n", puzzle.solution()), String::new());
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let path = saved("photo.txt", &encoded(&photo, format));
        assert_eq!(run(nonet("solve").arg(&path)), solved, "{format:?}");
    }
    let path = saved("photo.txt", &encoded(&photo, ImageFormat::Jpeg));
    let (_, steps, _) = run(nonet("steps").stdin(File::open(path).unwrap()));
    assert!(steps.starts_with(&puzzle.to_string()), "{steps}");
}

#[test]
fn the_players_digits_and_the_doubtful_cells_go_to_standard_error() {
    let (puzzle, mut entries) = (puzzle(1), half_solved(&puzzle(1)));
    let slip = entries.filled().first().unwrap();
    entries[slip] = nonet::Digit::all().find(|&digit| Some(digit) != entries[slip]);
    let mut page = Page::with_puzzle(SCREENS[0], puzzle.givens());
    page.digits(&entries, SCREENS[0].player, false);
    let path = saved("screenshot.png", &encoded(&page.image, ImageFormat::Png));
    let (status, graded, notes) = run(nonet("grade").arg(path));
    assert_eq!((status, &graded[..81]), (0, &*puzzle.to_string()));
    assert_eq!(
        notes,
        format!(
            "nonet: the player's digits are left out: {entries}\nnonet: doubtful cells: {slip}\n"
        )
    );
}

#[test]
fn a_reading_that_is_no_puzzle_is_printed_with_its_fault() {
    let givens =
        nonet::Grid::from_fn(|cell| puzzle(1).solution()[cell].filter(|_| cell.index() < 27));
    let path =
        saved("few.png", &encoded(&Page::with_puzzle(NEWSPAPER, &givens).image, ImageFormat::Png));
    let (status, output, refusal) = run(nonet("solve").arg(path));
    assert_eq!((status, &*output), (1, ""));
    assert!(refusal.starts_with(&format!("nonet: the picture reads as {givens}: ")), "{refusal}");
}

#[test]
fn a_damaged_or_oversized_picture_is_refused_by_name() {
    let small = Page::with_grid(NEWSPAPER, 6, 3).image;
    let png = encoded(&small, ImageFormat::Png);
    let mut vast = encoded(&small, ImageFormat::Jpeg);
    let frame = vast.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    vast[frame + 5..frame + 9].fill(0x50);
    let heavy = saved("heavy.png", &png);
    File::options().write(true).open(&heavy).unwrap().set_len(100_000_001).unwrap();
    for (path, cause) in [
        (saved("six.png", &png), "the grid in the picture is 6×6"),
        (saved("cut.png", &png[..png.len() / 2]), "it is damaged"),
        (saved("vast.jpg", &vast), "more than 250 megapixels"),
        (heavy, "larger than 100 MB"),
    ] {
        let (status, output, refusal) = run(nonet("grade").arg(path));
        assert!(status == 1 && output.is_empty() && refusal.contains(cause), "{cause}: {refusal}");
    }
}
