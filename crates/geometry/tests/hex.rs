//! Hex arithmetic, against Monnery's example, floating point and its own symmetries.

use strata_geometry::hex::{Aspect, Facing, Hex, Hexagon, Point};

const SPACE: Hexagon = Hexagon::new(24, -6..=6);
/// Every difference between two points of `SPACE`.
const OFFSETS: Hexagon = Hexagon::new(48, -12..=12);
const ORIGIN: Point = Point::new(0, 0, 0);

#[test]
fn eight_hexes_from_depth_two_to_height_one_is_range_nine() {
    assert_eq!(Point::new(0, 0, -2).range(Point::new(8, 0, 1)), 9);
}

#[test]
fn the_table_of_sectors_and_aspects() {
    let table = [
        ("8,0,3", 9, "F", Aspect::Radial),
        ("1,0,1", 1, "F", Aspect::Lateral),
        ("2,0,1", 2, "F", Aspect::Radial),
        ("2,0,2", 3, "F", Aspect::Lateral),
        ("1,1,0", 2, "F and FS", Aspect::Lateral),
        ("2,1,0", 3, "F", Aspect::Radial),
        ("-3,0,2", 4, "A", Aspect::Radial),
        ("-3,0,3", 4, "A", Aspect::Lateral),
        ("0,0,2", 2, "all", Aspect::Lateral),
    ];
    for (name, range, sectors, aspect) in table {
        let observer: Point = name.parse().unwrap();
        assert_eq!(ORIGIN.range(observer), range, "{name}");
        assert_eq!(ORIGIN.sectors(Facing::EAST, observer).to_string(), sectors, "{name}");
        assert_eq!(ORIGIN.aspect(Facing::EAST, observer), aspect, "{name}");
    }
}

#[test]
fn the_range_is_the_rounded_square_root_over_all_of_space() {
    for point in OFFSETS.points() {
        let hexes = f64::from(Hex::ORIGIN.distance(point.hex));
        let range = hexes.hypot(point.level.into()).round() as i32;
        assert_eq!(ORIGIN.range(point) as i32, range, "{point}");
        assert!(ORIGIN.is_within(range, point) && !ORIGIN.is_within(range - 1, point), "{point}");
    }
}

#[test]
fn sectors_and_aspect_are_the_same_under_the_six_rotations() {
    let ship = Point::new(3, -1, 2);
    let rotated = |point: Point, sides| Point { hex: point.hex.rotated(sides), ..point };
    for (observer, facing) in SPACE.points().flat_map(|point| Facing::ALL.map(|to| (point, to))) {
        let expected = (ship.sectors(facing, observer), ship.aspect(facing, observer));
        for sides in 1..6 {
            let (ship, observer) = (rotated(ship, sides), rotated(observer, sides));
            let facing = facing.turned(sides);
            assert_eq!((ship.sectors(facing, observer), ship.aspect(facing, observer)), expected);
        }
    }
}

#[test]
fn a_sector_is_thirty_degrees_each_side_of_its_middle() {
    for hex in Hex::ORIGIN.around(48).filter(|&hex| hex != Hex::ORIGIN) {
        let (q, r) = (f64::from(hex.q), f64::from(hex.r));
        let angle = (r * 3_f64.sqrt() / 2.0).atan2(q + r / 2.0).to_degrees();
        let is_inside = |middle: f64| ((angle - middle + 540.0) % 360.0 - 180.0).abs() < 30.001;
        let names = (0..6).zip(["F", "FS", "AS", "A", "AP", "FP"]);
        let names =
            names.filter(|&(side, _)| is_inside(f64::from(60 * side))).map(|(_, name)| name);
        let expected = names.collect::<Vec<_>>().join(" and ");
        assert_eq!(Facing::EAST.sectors(Hex::ORIGIN, hex).to_string(), expected, "{hex:?}");
    }
}

#[test]
fn a_step_along_the_bearing_comes_closer() {
    for hex in Hex::ORIGIN.around(9).filter(|&hex| hex != Hex::ORIGIN) {
        let next = Hex::ORIGIN.step(Hex::ORIGIN.bearing(hex));
        assert_eq!(next.distance(hex) + 1, Hex::ORIGIN.distance(hex));
    }
}

#[test]
fn points_survive_their_names_and_cells() {
    assert_eq!(SPACE.points().count(), 1801 * 13);
    for point in SPACE.points() {
        assert_eq!(point.to_string().parse(), Ok(point));
        assert_eq!(SPACE.point(SPACE.cell(point)), Some(point));
    }
    for text in ["", "1,2", "1,2,3,4", "a,b,c", "1 2 3", "99999,0,0"] {
        assert!(text.parse::<Point>().is_err(), "{text}");
    }
    assert!(!SPACE.contains(Point::new(i16::MIN, i16::MIN, 0)));
}
