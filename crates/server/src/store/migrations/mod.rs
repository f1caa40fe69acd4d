//! Bringing a database up to this release's schema. A released migration is never edited.

use rusqlite::{Connection, TransactionBehavior, params};
use serde::Deserialize;
use serde_json::{Value, json};

use strata_room::Secret;

/// Migration n takes the schema from version n to n + 1.
const MIGRATIONS: [fn(&Connection) -> rusqlite::Result<()>; 3] = [
    |database| database.execute_batch(include_str!("1.sql")),
    to_version_2,
    |database| database.execute_batch(include_str!("3.sql")),
];
pub(super) const LATEST: usize = MIGRATIONS.len();
/// "Stra", to tell this file from other programs' databases.
const APPLICATION: u32 = 0x5374_7261;

/// The schema's version, if it is one that this release knows.
pub(super) fn version(database: &Connection) -> Result<usize, String> {
    let query = "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_user_version, pragma_application_id";
    let (version, application, tables): (i64, i64, i64) =
        database.query_row(query, [], |row| row.try_into()).map_err(|error| error.to_string())?;
    if application != i64::from(APPLICATION) && (version, tables) != (0, 0) {
        return Err("this is another program's database".to_owned());
    }
    let known = usize::try_from(version).ok().filter(|&version| version <= LATEST);
    known.ok_or_else(|| format!("this Strata reads schemas up to version {LATEST}, not {version}"))
}

/// Runs the migrations after `version`, all or none.
pub(super) fn run(database: &mut Connection, version: usize) -> rusqlite::Result<()> {
    if version == LATEST {
        return Ok(());
    }
    if version == 1 {
        // Its free space holds old rows, with keys in clear.
        database.execute_batch("VACUUM")?;
    }
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another server may have got there first.
    let done: u32 = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    for migrate in MIGRATIONS.iter().skip(done as usize) {
        migrate(&transaction)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION)?;
    transaction.pragma_update(None, "user_version", LATEST as u32)?;
    transaction.commit()
}

/// Keys become hashes, and names move into the record. A row that is damaged stays as it is.
fn to_version_2(database: &Connection) -> rusqlite::Result<()> {
    database.execute_batch(include_str!("2.sql"))?;
    let mut query = database.prepare("SELECT number FROM games")?;
    let numbers: Vec<i64> = query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    for number in numbers {
        let query = "SELECT notes, summary, outline FROM games WHERE number = ?";
        let (notes, summary, outline): (String, String, String) =
            database.query_row(query, [number], |row| row.try_into())?;
        let notes = hash_keys(&notes).unwrap_or(notes);
        let outline = add_names(&outline, &summary).unwrap_or(outline);
        database.execute(
            "UPDATE games SET notes = ?, outline = ?, revision = random() WHERE number = ?",
            params![notes, outline, number],
        )?;
    }
    Ok(())
}

fn hash_keys(notes: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Company {
        parties: Vec<Party>,
        invitations: Vec<Invitation>,
    }
    #[derive(Deserialize)]
    struct Party {
        key: Secret,
        seats: Value,
    }
    #[derive(Deserialize)]
    struct Invitation {
        secret: Secret,
        seat: u32,
    }

    let mut notes: serde_json::Map<_, _> = serde_json::from_str(notes).ok()?;
    let Company { parties, invitations } = Company::deserialize(notes.remove("company")?).ok()?;
    let seal = parties.first()?.key.seal();
    let holders =
        parties.iter().map(|party| json!({ "seats": party.seats, "key": party.key.hash() }));
    let invited = invitations.iter().map(|Invitation { secret, seat }| {
        let invitation = json!({ "hash": secret.hash(), "sealed": seal.close(secret) });
        json!({ "seats": 1_u64.checked_shl(*seat), "invitation": invitation })
    });
    notes.insert("seating".to_owned(), holders.chain(invited).collect());
    serde_json::to_string(&notes).ok()
}

fn add_names(outline: &str, summary: &str) -> Option<String> {
    let summary: Value = serde_json::from_str(summary).ok()?;
    let person =
        |seat: &Value| Some((seat["seat"].as_str()?.into(), seat["name"].as_str()?.into()));
    let names: toml::Table = summary["seats"].as_array()?.iter().filter_map(person).collect();
    let mut record: toml::Table = toml::from_str(outline).ok().filter(|_| !names.is_empty())?;
    // It stays last, so that a file that is cut short lacks it.
    let reached = record.remove("reached")?;
    record.insert("format".into(), 2.into());
    record.extend([("names".into(), names.into()), ("reached".into(), reached)]);
    toml::to_string_pretty(&record).ok()
}
