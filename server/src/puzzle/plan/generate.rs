//! Builds fixed plans by giving each coin a route: its place in each weighing.
//!
//! A heavy coin's outcomes spell its route, and a light coin's spell the mirror image. The pans
//! are equal when the routes add up to nothing.

use std::collections::HashSet;

use weighroom_protocol::Pans;

const LEFT: i8 = -1;
const OFF: i8 = 0;
const RIGHT: i8 = 1;
const PLACES: [i8; 3] = [LEFT, OFF, RIGHT];

type Route = Vec<i8>;

/// Any different routes will do, so take them in mirrored pairs. An odd coin out stays off.
pub fn direction_told(coins: usize, weighings: u8) -> Vec<Pans> {
    let routes = every_route(weighings).into_iter().filter(|route| *route < mirror(route));
    let pairs = routes.flat_map(|route| [mirror(&route), route]).take(coins - coins % 2);
    rows(pairs.collect(), weighings)
}

/// No route may be another's mirror image. Dyson's routes are such, and come in threes that add
/// up to nothing; merging routes then takes off the one or two that are too many.
pub fn direction_unknown(coins: usize, weighings: u8) -> Option<Vec<Pans>> {
    let leaders = every_route(weighings).into_iter().filter(leads_a_triple);
    let triples = leaders.take(coins.div_ceil(3));
    let mut routes: Vec<Route> =
        triples.flat_map(|route| [turn(&turn(&route)), turn(&route), route]).collect();
    while routes.len() > coins {
        merge_two(&mut routes)?;
    }
    (routes.len() == coins).then(|| rows(routes, weighings))
}

/// Whether the coin starts on the left, and its first move is off the scale.
fn leads_a_triple(route: &Route) -> bool {
    route.first() == Some(&LEFT) && route.iter().find(|&&place| place != LEFT) == Some(&OFF)
}

/// Replaces two routes with their sum, where that is a route which is still free.
fn merge_two(routes: &mut Vec<Route>) -> Option<()> {
    let taken: HashSet<Route> =
        routes.iter().flat_map(|route| [route.clone(), mirror(route)]).collect();
    let mut pairs = (0..routes.len()).flat_map(|later| (0..later).map(move |one| (one, later)));
    let (one, later, sum) = pairs.find_map(|(one, later)| {
        let sum: Route = routes[one].iter().zip(&routes[later]).map(|(a, b)| a + b).collect();
        let is_free = sum.iter().all(|place| PLACES.contains(place)) && !taken.contains(&sum);
        is_free.then_some((one, later, sum))
    })?;
    routes[one] = sum;
    routes.swap_remove(later);
    Some(())
}

fn every_route(weighings: u8) -> Vec<Route> {
    (0..weighings).fold(vec![Route::new()], |routes, _| {
        routes.iter().flat_map(|route| PLACES.map(|place| [route, &[place][..]].concat())).collect()
    })
}

fn mirror(route: &Route) -> Route {
    route.iter().map(|place| -place).collect()
}

/// Moves each place one round the circle: left, off, right, left.
fn turn(route: &Route) -> Route {
    route.iter().map(|&place| if place == RIGHT { LEFT } else { place + 1 }).collect()
}

/// Numbers the coins so that the first weighing is two runs, from coin 1.
fn rows(mut routes: Vec<Route>, weighings: u8) -> Vec<Pans> {
    routes.sort_by_cached_key(|route| {
        route.iter().map(|&place| (place == OFF, place)).collect::<Vec<_>>()
    });
    let pan = |row: usize, side: i8| {
        routes.iter().zip(1..).filter(move |(route, _)| route[row] == side).map(|(_, coin)| coin)
    };
    (0..weighings.into()).map(|row| Pans::new(pan(row, LEFT), pan(row, RIGHT))).collect()
}
