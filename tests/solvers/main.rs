//! Holds every search equal to a plain textbook version, on seeded random mazes.

mod paths;
mod random;
mod regions;
mod repairs;
mod textbook;

use maze_lsp::maze;
