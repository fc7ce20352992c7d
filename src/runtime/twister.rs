//! The Mersenne Twister, seeded and drawn from as CPython's is, so that a seed gives the same numbers.

const WORDS: usize = 624;
const FAR: usize = 397;

#[derive(Clone, Debug, Default)]
pub struct Twister {
    /// Empty until it is first needed.
    words: Vec<u32>,
    pub draws: u64,
}

impl Twister {
    pub fn seeded(seed: u32) -> Self {
        let mut words = vec![19_650_218u32; WORDS];
        let scrambled = |word: u32, factor: u32| (word ^ (word >> 30)).wrapping_mul(factor);
        for at in 1..WORDS {
            words[at] = scrambled(words[at - 1], 1_812_433_253).wrapping_add(at as u32);
        }
        for round in 0..2 * WORDS - 1 {
            let at = 1 + round % (WORDS - 1);
            words[at] = if round < WORDS {
                (words[at] ^ scrambled(words[at - 1], 1_664_525)).wrapping_add(seed)
            } else {
                (words[at] ^ scrambled(words[at - 1], 1_566_083_941)).wrapping_sub(at as u32)
            };
            words[0] = words[WORDS - 1];
        }
        words[0] = 1 << 31;
        Self { words, draws: 0 }
    }

    /// A program that gives no seed has 0, so that it does the same in every run.
    fn word(&mut self) -> u32 {
        if self.words.is_empty() {
            *self = Self::seeded(0);
        }
        let at = (self.draws % WORDS as u64) as usize;
        self.draws += 1;
        let joined = (self.words[at] & (1 << 31)) | (self.words[(at + 1) % WORDS] & !(1 << 31));
        let mut word = self.words[(at + FAR) % WORDS] ^ (joined >> 1) ^ ((joined & 1) * 0x9908_b0df);
        self.words[at] = word;
        word ^= word >> 11;
        word ^= (word << 7) & 0x9d2c_5680;
        word ^= (word << 15) & 0xefc6_0000;
        word ^ (word >> 18)
    }

    /// From 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        let (high, low) = (u64::from(self.word() >> 5), u64::from(self.word() >> 6));
        ((high << 26) | low) as f64 / (1u64 << 53) as f64
    }

    /// Draws as many bits as `bound` has, until they make a smaller number. It must not be 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let drawn = self.word() >> bound.leading_zeros();
            if drawn < bound {
                return drawn;
            }
        }
    }
}
