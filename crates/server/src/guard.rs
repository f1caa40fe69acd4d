//! Keeping other web sites from using the server through a player's browser.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Method, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::problem::{Problem, Result};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

const HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// `names` are the host names that the server answers to besides `localhost`.
pub(crate) async fn guard(
    State(names): State<Arc<[String]>>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match check(&names, &request) {
        Ok(()) => next.run(request).await,
        Err(problem) => problem.into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn check(names: &[String], request: &Request) -> Result<()> {
    let headers = request.headers();
    let host = text(headers, header::HOST).unwrap_or_default();
    let name = authority(host).map_or_else(String::new, |host| host.host().to_owned());
    // Another site can point its own name at this machine, but cannot be served from an address.
    let is_address = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    if !is_address && !name.eq_ignore_ascii_case("localhost") && !is_listed(names, &name) {
        return Err(Problem::forbidden(format!(
            "this server does not answer to `{name}`; use its address, or start it with `--allow-host`"
        )));
    }
    // The client's files are public, and must load for the page to show any other refusal.
    let is_public = request.uri().path().starts_with("/web/");
    match text(headers, header::ORIGIN) {
        Some(origin) if !is_public && !is_own_page(names, origin, host, request) => {
            Err(Problem::forbidden(format!(
                "a page of another site may not use this server. If {origin} is a proxy for it, \
                 have the proxy keep the `Host` header, or pass its name with `--allow-host`"
            )))
        }
        _ => Ok(()),
    }
}

fn is_own_page(names: &[String], origin: &str, host: &str, request: &Request) -> bool {
    let site = origin.strip_prefix("http://").or_else(|| origin.strip_prefix("https://"));
    let (Some(site), Some(host)) = (site.and_then(authority), authority(host)) else {
        return false;
    };
    // A proxy may drop the port from `Host`, or put the server's own address there.
    let lacks_port = host.port().is_none() && site.host().eq_ignore_ascii_case(host.host());
    let may_be_proxied = lacks_port || is_listed(names, site.host());
    site == host || may_be_proxied && !may_be_foreign(request)
}

/// Whether a page at another port of the same name could have sent it. A browser asks leave before any
/// other request across origins, and the server never gives it.
fn may_be_foreign(request: &Request) -> bool {
    let headers = request.headers();
    if let Some(site) = text(headers, "sec-fetch-site") {
        return site != "same-origin";
    }
    let media = text(headers, header::CONTENT_TYPE).unwrap_or_default().to_ascii_lowercase();
    let needs_leave = ["application/json", "application/octet-stream"].contains(&media.as_str());
    request.method() == Method::POST && !needs_leave
}

fn is_listed(names: &[String], name: &str) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

fn authority(text: &str) -> Option<Authority> {
    text.parse().ok().filter(|_| !text.contains('@'))
}

fn text(headers: &HeaderMap, name: impl header::AsHeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}
