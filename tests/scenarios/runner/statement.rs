//! The words of one line. Each is taken as it is understood, and any that is left over is a failure.

use woundbook::rules::Word;

pub struct Statement<'a>(Vec<&'a str>);

impl<'a> Statement<'a> {
    pub fn new(line: &'a str) -> Self {
        Self(line.split_whitespace().collect())
    }

    pub fn next(&mut self) -> Result<&'a str, String> {
        if self.0.is_empty() { Err("a word is missing".into()) } else { Ok(self.0.remove(0)) }
    }

    pub fn number(&mut self) -> Result<i32, String> {
        number(self.next()?)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn flag(&mut self, flag: &str) -> bool {
        self.0.iter().position(|word| *word == flag).map(|at| self.0.remove(at)).is_some()
    }

    pub fn value(&mut self, key: &str) -> Option<&'a str> {
        let at = self.0.iter().position(|word| word.split_once('=').is_some_and(|pair| pair.0 == key))?;
        Some(&self.0.remove(at)[key.len() + 1..])
    }

    pub fn number_of(&mut self, key: &str) -> Result<Option<i32>, String> {
        self.value(key).map(number).transpose()
    }

    pub fn word_of<W: Word>(&mut self, key: &str) -> Result<Option<W>, String> {
        self.value(key).map(word).transpose()
    }

    pub fn words_of<W: Word>(&mut self, key: &str) -> Result<Vec<W>, String> {
        self.value(key).map_or(Ok(vec![]), words)
    }

    pub fn finish(self) -> Result<(), String> {
        self.0.first().map_or(Ok(()), |word| Err(unknown(word)))
    }
}

pub fn unknown(word: &str) -> String {
    format!("unknown word `{word}`")
}

pub fn number(text: &str) -> Result<i32, String> {
    text.parse().map_err(|_| format!("`{text}` is not a number"))
}

pub fn word<W: Word>(text: &str) -> Result<W, String> {
    W::from_key(text).ok_or_else(|| unknown(text))
}

pub fn words<W: Word>(list: &str) -> Result<Vec<W>, String> {
    list.split(',').map(word).collect()
}

/// `fire:5`.
pub fn pair(text: &str) -> Result<(&str, i32), String> {
    let (name, amount) = text.rsplit_once(':').ok_or(format!("`{text}` has no amount"))?;
    Ok((name, number(amount)?))
}
