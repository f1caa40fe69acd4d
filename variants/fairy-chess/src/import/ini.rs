//! The sections of a `variants.ini`.

/// One definition. Every text is a slice of the file.
pub(super) struct Section<'a> {
    pub(super) name: &'a str,
    pub(super) parent: Option<&'a str>,
    /// Each key with its value; or with `None`, a line that has no `=`.
    pub(super) entries: Vec<(&'a str, Option<&'a str>)>,
}

pub(super) fn sections(text: &str) -> Vec<Section<'_>> {
    let mut sections: Vec<Section<'_>> = Vec::new();
    for line in
        text.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with(['#', ';']))
    {
        if let Some((head, _)) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            let (name, parent) =
                head.split_once(':').map_or((head, None), |(name, it)| (name, Some(it.trim())));
            sections.push(Section { name: name.trim(), parent, entries: Vec::new() });
        } else if let Some(section) = sections.last_mut() {
            let line = line.split_once(" #").map_or(line, |(kept, _)| kept);
            let entry = line.split_once('=').map(|(key, value)| (key.trim(), Some(value.trim())));
            section.entries.push(entry.unwrap_or((line, None)));
        }
    }
    sections
}
