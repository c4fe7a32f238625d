//! Asks Linux to back large blocks with huge pages.
//!
//! On a maze of 16 million cells, faulting in small pages takes a fifth to a third of a command's
//! time. Allocators that use huge pages do so for small blocks too, which a server at rest pays for.
#![expect(unsafe_code, reason = "an allocator can't be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};

use rustix::mm::{Advice, madvise};

/// Two huge pages: a smaller block need not hold a whole one.
const LARGE: usize = 4 << 20;

/// Zeroed blocks this large are tables of which a search may touch little, and pays only for that.
const SPARSE: usize = 48 << 20;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

struct HugePages;

#[inline]
fn advised(block: *mut u8, size: usize) -> *mut u8 {
    if size >= LARGE && !block.is_null() {
        // Advice for less than the whole mapping would split it, and make growing it a copy.
        let lead = block.addr() % rustix::param::page_size();
        // SAFETY: the range is the pages that hold the block, and this advice changes none of
        // their bytes. If the kernel declines it, they stay small.
        let _ =
            unsafe { madvise(block.wrapping_sub(lead).cast(), lead + size, Advice::LinuxHugepage) };
    }
    block
}

// SAFETY: each method hands its arguments to `System`, and returns what that returned.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        advised(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        let block = unsafe { System.alloc_zeroed(layout) };
        if layout.size() < SPARSE { advised(block, layout.size()) } else { block }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        advised(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
