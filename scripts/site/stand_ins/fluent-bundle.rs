//! As much of fluent-bundle as druid calls, with no messages in it.
//!
//! druid translates the labels of its own menus, which a page does not have.

use std::marker::PhantomData;

/// A file of translations.
pub struct FluentResource;

impl FluentResource {
    /// Reads nothing.
    pub fn try_new(_text: String) -> Result<FluentResource, (FluentResource, FluentError)> {
        Ok(FluentResource)
    }
}

/// The translations of one language.
pub struct FluentBundle<R>(PhantomData<R>);

impl<R> FluentBundle<R> {
    /// A bundle that stays empty.
    pub fn new<L>(_languages: Vec<L>) -> FluentBundle<R> {
        FluentBundle(PhantomData)
    }

    /// Adds nothing.
    pub fn add_resource(&mut self, _resource: R) -> Result<(), FluentError> {
        Ok(())
    }

    /// Never.
    pub fn has_message(&self, _id: &str) -> bool {
        false
    }

    /// None, and so druid shows the text's placeholder or its key.
    pub fn get_message(&self, _id: &str) -> Option<FluentMessage> {
        None
    }

    /// There is no message to get a pattern from, so this is never called.
    pub fn format_pattern<P>(
        &self,
        _pattern: &P,
        _args: Option<&FluentArgs>,
        _errors: &mut Vec<FluentError>,
    ) -> &str {
        ""
    }
}

/// One translation. There are none.
pub enum FluentMessage {}

impl FluentMessage {
    /// Its text.
    pub fn value<'a, P>(&self) -> Option<&'a P> {
        match *self {}
    }
}

/// What can go wrong, which is nothing.
#[derive(Debug)]
pub enum FluentError {}

/// Something to put into a message.
pub struct FluentValue<'a>(PhantomData<&'a str>);

/// Several of them, by name.
pub struct FluentArgs<'a>(PhantomData<&'a str>);

impl<A> FromIterator<A> for FluentArgs<'_> {
    fn from_iter<I: IntoIterator<Item = A>>(_args: I) -> Self {
        FluentArgs(PhantomData)
    }
}
