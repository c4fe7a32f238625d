//! Our own requests, for a preview. `docs/protocol.md` describes them.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tower_lsp::LspServiceBuilder;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{Position, Range, Url};

use super::server::Server;
use super::session::{View, off_loop, request_failed};
use crate::convert::write;
use crate::generate::{Algorithm, Recipe, generate};
use crate::ide::Solver;
use crate::ide::preview::{Answer, Frame, Gesture, Point, Query, Status};
use crate::messages::{Message, msg};
use crate::notation::Role;
use crate::render::{Contents, PictureFormat, Solution, picture};
use crate::settings::Layout;

/// VS Code gives a server no document above 50 MB.
const MAX_NEW_CELLS: u64 = 50_000_000;

pub fn register(service: LspServiceBuilder<Server>) -> LspServiceBuilder<Server> {
    service
        .custom_method("maze/frame", Server::frame)
        .custom_method("maze/status", Server::status)
        .custom_method("maze/locate", Server::locate)
        .custom_method("maze/overlay", Server::overlay)
        .custom_method("maze/answer", Server::check)
        .custom_method("maze/edit", Server::edit)
        .custom_method("maze/render", Server::render)
        .custom_method("maze/generate", Server::generate)
}

/// The parameters of a request about a document.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct About<T> {
    text_document: Target,
    #[serde(flatten)]
    params: T,
}

/// With a version, a request is about that text or none.
#[derive(Deserialize)]
struct Target {
    uri: Url,
    version: Option<i32>,
    /// The maze's place in the text, from 0.
    #[serde(default)]
    maze: usize,
}

#[derive(Serialize)]
struct Versioned<T> {
    version: i32,
    #[serde(flatten)]
    result: T,
}

#[derive(Deserialize)]
struct StatusParams {
    position: Position,
}

#[derive(Deserialize)]
struct LocateParams {
    cell: Point,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OverlayParams {
    first_line: u32,
    last_line: u32,
    cursor: Position,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Overlay {
    path: Vec<Range>,
    dead_ends: Vec<Range>,
}

#[derive(Deserialize)]
struct AnswerParams {
    answer: Output,
}

/// What a program printed.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Output {
    Text(String),
    /// The base64 of a file.
    Data(String),
}

#[derive(Deserialize)]
struct EditParams {
    gesture: Gesture,
}

#[derive(Deserialize)]
struct RenderParams {
    format: String,
    view: Shown,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Shown {
    Stack,
    Shortest,
    Unsolved,
}

impl From<Shown> for Solution {
    fn from(shown: Shown) -> Self {
        match shown {
            Shown::Stack => Self::Stack,
            Shown::Shortest => Self::Shortest,
            Shown::Unsolved => Self::Hidden,
        }
    }
}

#[derive(Deserialize)]
struct GenerateParams {
    rows: u32,
    cols: u32,
    algorithm: String,
}

impl Server {
    async fn answer<P: Send + 'static, T: Send + 'static>(
        &self,
        About { text_document, params }: About<P>,
        work: fn(View, P) -> T,
    ) -> Result<T> {
        let Target { uri, version, maze } = text_document;
        self.0
            .view_of(&uri.into(), version, move |view| {
                work(View { snapshot: &view.snapshot.nth(maze), ..view }, params)
            })
            .await
    }

    async fn frame(&self, about: About<Query>) -> Result<Versioned<Frame>> {
        self.answer(about, |View { snapshot, version, .. }, query| Versioned {
            version,
            result: snapshot.frame(query),
        })
        .await
    }

    async fn status(&self, about: About<StatusParams>) -> Result<Status> {
        self.answer(about, |view, params| {
            let pos = view.convert.pos(params.position);
            view.snapshot.at(pos).status(pos)
        })
        .await
    }

    async fn locate(&self, about: About<LocateParams>) -> Result<Option<Range>> {
        self.answer(about, |View { snapshot, convert, .. }, LocateParams { cell }| {
            snapshot.locate(cell.into()).map(|span| convert.range(span))
        })
        .await
    }

    async fn overlay(&self, about: About<OverlayParams>) -> Result<Versioned<Overlay>> {
        self.answer(about, |View { snapshot, convert, version, .. }, params| {
            let lines = params.first_line..params.last_line.saturating_add(1);
            let runs = snapshot.overlay(lines, convert.pos(params.cursor));
            let ranges = |role| {
                let spans = runs.iter().filter(|it| it.role == role).map(|it| it.span);
                convert.ranges(&spans.collect::<Vec<_>>())
            };
            let result = Overlay { path: ranges(Role::Path), dead_ends: ranges(Role::DeadEnd) };
            Versioned { version, result }
        })
        .await
    }

    async fn check(&self, about: About<AnswerParams>) -> Result<Answer> {
        let (snapshot, output) =
            self.answer(about, |view, params| (view.snapshot.clone(), params.answer)).await?;
        // An output may be long, however small its maze is.
        off_loop(move || {
            let answer = match output {
                Output::Text(text) => snapshot.answer(&text),
                Output::Data(data) => {
                    let bytes = BASE64_STANDARD.decode(data);
                    let bytes = bytes.map_err(|error| Error::invalid_params(error.to_string()))?;
                    snapshot.answer(&snapshot.decode_answer(&bytes))
                }
            };
            answer.map_err(|reason| request_failed(snapshot.say(&reason)))
        })
        .await?
    }

    async fn edit(&self, About { text_document, params }: About<EditParams>) -> Result<()> {
        let Target { uri, version, maze } = text_document;
        self.0
            .apply(&uri.into(), version, move |view| {
                view.snapshot.nth(maze).gesture(&params.gesture)
            })
            .await
    }

    async fn render(&self, about: About<RenderParams>) -> Result<Value> {
        let format = PictureFormat::from_extension(&about.params.format)
            .ok_or_else(|| Error::invalid_params("the format is svg, png or gif"))?;
        let solution = about.params.view;
        let drawable = |View { snapshot, .. }: View, params: RenderParams| {
            let is_drawable = match params.view {
                Shown::Unsolved => snapshot.reading().not_a_maze.is_none(),
                _ => snapshot.can_solve(),
            };
            let refusal = || request_failed(snapshot.say(&snapshot.verdict(Solver::Stack)));
            is_drawable
                .then(|| (snapshot.maze().clone(), snapshot.reading().locale()))
                .ok_or_else(refusal)
        };
        let (maze, locale) = self.answer(about, drawable).await??;
        // Even a small maze's animation takes too long for the message loop.
        let contents = Contents { locale, ..Solution::from(solution).into() };
        let bytes = off_loop(move || picture(&maze, format, contents)).await?;
        let bytes = bytes.map_err(|reason| request_failed(locale.say(&reason)))?;
        Ok(json!({"data": BASE64_STANDARD.encode(bytes)}))
    }

    async fn generate(
        &self,
        GenerateParams { rows, cols, algorithm }: GenerateParams,
    ) -> Result<Value> {
        let locale = self.0.workspace().editor_settings.language();
        let refuse = move |reason: Message| request_failed(locale.say(&reason));
        if u64::from(rows) * u64::from(cols) > MAX_NEW_CELLS {
            return Err(refuse(msg::too_large_for_editor(MAX_NEW_CELLS / 1_000_000)));
        }
        let algorithm = Algorithm::ALL
            .into_iter()
            .find(|it| it.name().eq_ignore_ascii_case(&algorithm))
            .ok_or_else(|| {
                Error::invalid_params("the algorithm is backtracker, prim, kruskal or wilson")
            })?;
        let seed = getrandom::u64().map_err(|error| refuse(msg::no_seed(error.to_string())))?;
        let recipe = Recipe { rows, cols, algorithm, seed, ..Recipe::default() };
        off_loop(move || {
            let maze = generate(&recipe).map_err(|fault| refuse(fault.into()))?;
            Ok(json!({"text": write(&maze, Layout::Packed).map_err(refuse)?.text}))
        })
        .await?
    }
}
