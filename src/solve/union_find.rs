//! Disjoint sets of small numbers.

/// No member's parent is greater than itself, so each set's root is its least member.
#[derive(Debug)]
pub struct UnionFind {
    parents: Vec<u32>,
}

impl UnionFind {
    pub fn new(members: usize) -> Self {
        Self { parents: (0..members as u32).collect() }
    }

    pub fn with_capacity(members: usize) -> Self {
        Self { parents: Vec::with_capacity(members) }
    }

    #[inline(always)]
    pub fn grow(&mut self, members: usize) {
        self.parents.extend(self.parents.len() as u32..members as u32);
    }

    /// Whether the two were apart.
    #[inline(always)]
    pub fn join(&mut self, a: u32, b: u32) -> bool {
        let parents = &mut self.parents[..];
        let up = |parents: &[u32], member: u32| parents[member as usize];
        // Two steps nearly always reach a root, and taking them blindly spares a branch.
        let (mut x, mut y) = (up(parents, up(parents, a)), up(parents, up(parents, b)));
        while (up(parents, x) ^ x) | (up(parents, y) ^ y) != 0 {
            for member in [&mut x, &mut y] {
                let grandparent = up(parents, up(parents, *member));
                parents[*member as usize] = grandparent;
                *member = grandparent;
            }
        }
        for member in [x.max(y), a, b] {
            parents[member as usize] = x.min(y);
        }
        x != y
    }

    pub fn into_sets(self) -> Sets {
        let mut numbers = self.parents;
        let (mut roots, mut count) = (vec![0; numbers.len()], 0);
        for member in 0..numbers.len() {
            // A parent comes earlier, so it has its set's number already.
            let parent = std::mem::replace(&mut numbers[member], count as u32) as usize;
            numbers[member] = numbers[parent];
            roots[count] = member as u32;
            count += usize::from(parent == member);
        }
        roots.truncate(count);
        Sets { numbers, roots }
    }
}

/// Sets numbered in the order of their roots.
pub struct Sets {
    /// Each member's set.
    pub numbers: Vec<u32>,
    pub roots: Vec<u32>,
}
