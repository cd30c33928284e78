//! The server as its users' programs see it. One module for each behaviour.

mod bad_input;
mod command_line;
mod pages;
mod persist;
mod solo;
mod spectate;
