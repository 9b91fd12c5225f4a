// Runs before a page's own script, in any browser at all, and so keeps to the oldest syntax.
// biome-ignore-all lint: as above
(function () {
  // A module that declares one function, which returns a SIMD vector.
  var simd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
  var hasEngine = "WebAssembly" in window && "Tag" in WebAssembly && WebAssembly.validate(new Uint8Array(simd));
  if (hasEngine && "findLast" in [] && "DecompressionStream" in window && "MathMLElement" in window) return;
  document.body.innerHTML =
    '<div role="alert" style="max-width:36em;margin:4em auto;padding:0 1em;font:16px/1.6 sans-serif">' +
    '<p lang="en">Eigenpick cannot run in this browser. It needs Chrome or Edge 109, Firefox 115 or Safari 16.4, ' +
    "or a later version, with WebAssembly switched on.</p><br>" +
    '<p lang="zh-CN">Eigenpick 无法在此浏览器中运行。请使用 Chrome 或 Edge 109、Firefox 115、Safari 16.4 或更高版本，' +
    "并启用 WebAssembly。双核浏览器请切换到极速模式。</p></div>";
})();
