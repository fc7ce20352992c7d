//! The tutor's sentences, made from facts.
