//! The server as its users' programs see it. One module for each behaviour.

mod bad_input;
mod classroom;
mod command_line;
mod family;
mod hidden;
mod pages;
mod persist;
mod race;
mod solo;
mod solver;
mod spectate;
