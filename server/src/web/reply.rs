//! Refusals as HTTP replies, and extractors that refuse in the same form.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;
use tokio::time::timeout;
use weighroom_protocol::{ErrorCode, Refusal, parse_object};

use super::PATIENCE;
use crate::metrics::METRICS;

/// A route's result.
pub type Reply<T> = Result<T, Refused>;

/// A refusal on its way out as `{"code","message"}`.
pub struct Refused(pub Refusal);

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        use ErrorCode::*;
        METRICS.count_refusal(self.0.code);
        let status = match self.0.code {
            NoSuchRoom | NoSuchPlayer | NotFound => StatusCode::NOT_FOUND,
            WrongHostKey | HostOnly | NotOffered | BadOrigin => StatusCode::FORBIDDEN,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            TooFast => StatusCode::TOO_MANY_REQUESTS,
            NotSaved | Unavailable | ServerFull => StatusCode::SERVICE_UNAVAILABLE,
            Damaged => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(self.0)).into_response()
    }
}

pub fn not_found() -> Refused {
    ErrorCode::NotFound.saying("There is nothing at this address.").into()
}

pub fn too_large() -> Refusal {
    ErrorCode::TooLarge.saying("That is too long: a message can be 8 KiB at most.")
}

pub async fn wrong_method() -> Response {
    let refusal = ErrorCode::BadMessage.saying("This address doesn't take that method.");
    (StatusCode::METHOD_NOT_ALLOWED, Json(refusal)).into_response()
}

/// A JSON body, whatever its content type claims.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Refused;

    async fn from_request(request: Request, state: &S) -> Reply<Self> {
        let cut_short = || ErrorCode::BadJson.saying("The request's body didn't all arrive.");
        match timeout(PATIENCE, Bytes::from_request(request, state))
            .await
            .map_err(|_| cut_short())?
        {
            Ok(body) => Ok(Self(parse_object(&body)?)),
            Err(error) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                Err(too_large().into())
            }
            Err(_) => Err(cut_short().into()),
        }
    }
}

/// The variable parts of a path.
pub struct Segments<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Segments<T> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Reply<Self> {
        let path = Path::from_request_parts(parts, state).await;
        path.map(|Path(segments)| Self(segments)).map_err(|_| not_found())
    }
}

/// A query string.
pub struct Params<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Params<T> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Reply<Self> {
        let query = Query::try_from_uri(&parts.uri);
        let Query(params) =
            query.map_err(|error| ErrorCode::BadMessage.saying(error.body_text()))?;
        Ok(Self(params))
    }
}
