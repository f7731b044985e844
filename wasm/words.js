// The page's own words. They are not in the game's catalogue, as they are needed when the game is not there.
const catalogue = {
  en: {
    loading: "Loading… {percent}%",
    starting: "Starting…",
    reload: "Reload",
    later: "Later",
    licences: "Licences",
    update: "A new version is ready.",
    webgl: ["Busbar needs WebGL 2.", "This browser does not offer it. Turn on hardware acceleration in its settings, or try another browser."],
    wasm: ["Busbar needs WebAssembly.", "This browser does not offer it, or has it turned off."],
    file: ["Busbar needs a web server.", "A browser will not load it from a file. In the source folder, run: ./build.sh serve"],
    download: ["Busbar could not be downloaded.", "Check the connection, and try again."],
    mixed: ["Busbar is being updated.", "The site has parts of two versions just now. Try again in a minute."],
    graphics: ["The browser has reset its graphics.", "Your progress is saved. Reload to carry on."],
    memory: ["Busbar has run out of memory.", "What it had saved is kept. Close other tabs, and reload."],
    crash: ["Busbar has crashed.", "What it had saved is kept. If you report this, please include the text below."],
  },
  ja: {
    loading: "読み込み中… {percent}%",
    starting: "起動中…",
    reload: "再読み込み",
    later: "あとで",
    licences: "ライセンス",
    update: "新しいバージョンがあります。",
    webgl: ["Busbar には WebGL 2 が必要です。", "このブラウザーでは使えません。設定でハードウェアアクセラレーションを有効にするか、別のブラウザーをお試しください。"],
    wasm: ["Busbar には WebAssembly が必要です。", "このブラウザーは対応していないか、無効になっています。"],
    file: ["Busbar にはウェブサーバーが必要です。", "ファイルから直接は開けません。ソースのフォルダーで ./build.sh serve を実行してください。"],
    download: ["Busbar をダウンロードできませんでした。", "接続を確認して、もう一度お試しください。"],
    mixed: ["Busbar は更新中です。", "サイトに新旧のファイルが混在しています。少し待ってから、もう一度お試しください。"],
    graphics: ["ブラウザーの描画がリセットされました。", "進行状況は保存されています。再読み込みすると続きから遊べます。"],
    memory: ["メモリーが足りなくなりました。", "保存済みのデータは残っています。ほかのタブを閉じてから、再読み込みしてください。"],
    crash: ["Busbar が異常終了しました。", "保存済みのデータは残っています。報告の際は、下の文面を添えてください。"],
  },
};

function chosenLanguage() {
  try {
    return localStorage["busbar-page/language"] ?? "";
  } catch {
    return ""; // storage is forbidden
  }
}

// speak puts the page in the game's language, or else the browser's, and returns its words.
function speak() {
  const tags = [chosenLanguage(), ...navigator.languages].map((tag) => String(tag).split("-")[0].toLowerCase());
  const language = tags.find((tag) => Object.keys(catalogue).includes(tag)) ?? "en";
  document.documentElement.lang = language;
  for (const label of document.querySelectorAll("[data-says]")) label.textContent = catalogue[language][label.dataset.says];
  return catalogue[language];
}

const element = (id) => document.getElementById(id);
