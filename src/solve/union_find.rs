//! Disjoint sets of small numbers.

/// No member's parent is greater than itself, so each set's root is its least member.
#[derive(Debug, Default)]
pub struct UnionFind {
    parents: Vec<u32>,
}

impl UnionFind {
    pub fn new(members: usize) -> Self {
        Self { parents: (0..members as u32).collect() }
    }

    #[inline(always)]
    pub fn add(&mut self) -> u32 {
        let member = self.parents.len() as u32;
        self.parents.push(member);
        member
    }

    /// Whether the two were apart. Rem's algorithm: it climbs from both at once, splicing one
    /// path into the other, and stops where they meet.
    #[inline(always)]
    pub fn join(&mut self, mut a: u32, mut b: u32) -> bool {
        loop {
            let (above_a, above_b) = (self.parents[a as usize], self.parents[b as usize]);
            if above_a == above_b {
                return false;
            }
            let (late, early) = std::hint::select_unpredictable(above_a > above_b, (a, b), (b, a));
            self.parents[late as usize] = above_a.min(above_b);
            (a, b) = (above_a.max(above_b), early);
            if a == late {
                return true;
            }
        }
    }

    /// Each member's root.
    pub fn into_roots(mut self) -> Vec<u32> {
        for member in 0..self.parents.len() {
            self.parents[member] = self.parents[self.parents[member] as usize];
        }
        self.parents
    }
}
