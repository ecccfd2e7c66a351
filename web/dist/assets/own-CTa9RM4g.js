import{E as e,Et as t,J as n,Lt as r,O as i,Q as a,Yt as o,an as s,ln as c,nn as l,q as u,s as d,sn as f,un as p,wt as m}from"./index-DwrRoP9o.js";import{t as h}from"./Figures-D0zZybMZ.js";import{t as g}from"./Problem-nn2BFsBF.js";import{n as _,t as v}from"./ExplorerPage-CkhcTHWs.js";import{a as y,i as b,r as x,s as S}from"./evaluation-jJ0U-B8Y.js";var C=new URL(`adviser_bg-B9_u-sBh.wasm`,import.meta.url).href,w=`<!doctype html>
<meta
  http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:"
/>
<script>
  // A worker inherits the policy above, and the frame's origin, which owns no storage.
  const address = (script) => URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

  window.onmessage = ({ source, data, ports: [page] }) => {
    // Another site that has opened this one can post to its frames too.
    if (source !== parent) return;
    const { engine, code } = data;
    // The code starts on the script's first line, so the browser's line numbers are the editor's.
    const worker = new Worker(address(\`importScripts("\${address(\`(() => {\${engine}\\n})()\`)}");\${code}\`));
    page.onmessage = ({ data }) => worker.postMessage(data);
    worker.onmessage = ({ data }) => page.postMessage(data);
    worker.onerror = (event) => {
      event.preventDefault();
      const message = event.message?.replace(/^Uncaught /, "") ?? "SyntaxError";
      page.postMessage({ fault: { kind: "thrown", message, line: event.lineno } });
    };
  };
<\/script>
`,T=new URL(`service-uM_-lL8w.js`,import.meta.url).href,E=0;async function D(e){let t=await fetch(e);if(!t.ok)throw Error(`${e} gave status ${t.status}`);return t}var O=class{code;onFault;id=++E;running;waiting=new Set;constructor(e,t){this.code=e,this.onFault=t}ask(e){if(!this.running){let e=new AbortController;this.running={service:this.start(e.signal),end:e}}let{service:t,end:n}=this.running;return new Promise((r,i)=>{this.waiting.add(i),t.then(e).then(r,()=>n.signal.aborted||this.fail({kind:`noEngine`})).finally(()=>this.waiting.delete(i))})}stop(){this.running?.end.abort(),this.running=void 0;for(let e of this.waiting)e(new DOMException(`The code was stopped`,`AbortError`));this.waiting.clear()}fail(e){this.stop(),this.onFault(e)}async start(e){let[t,n]=await Promise.all([D(T).then(e=>e.text()),D(C).then(e=>e.arrayBuffer())]);e.throwIfAborted();let{port1:i,port2:a}=new MessageChannel,o=Object.assign(document.createElement(`iframe`),{hidden:!0,srcdoc:w});o.sandbox.add(`allow-scripts`),o.onload=()=>o.contentWindow?.postMessage({engine:t,code:this.code},`*`,[a]),document.body.append(o),e.addEventListener(`abort`,()=>o.remove()),this.watch(i,e);let s=r(i);return await s.start(n),s}watch(e,t){let n=0,r=setInterval(()=>{(n=this.waiting.size>0?n+1:0)>5&&this.fail({kind:`endless`})},1e3);e.onmessage=({data:e})=>{n=0,e?.fault&&this.fail(e.fault)},t.addEventListener(`abort`,()=>{clearInterval(r),e.onmessage=null,e.close()})}},k=10001,A=l(void 0),j=l(void 0);function M(){j.value?.stop(),j.value=void 0}async function N(e,t,n){M();let r=new O(e,r=>{A.value={code:e,depth:t,games:n,...A.value,failure:{fault:r,code:e}}});j.value=r,A.value={code:e,depth:t,games:n};let[i,a]=[[],[]];try{for(;i.length<n;)A.value={code:e,depth:t,games:n,figures:await r.ask(async e=>{let n=await e.playBoth(k+i.length,t);return i.push(n.own),a.push(n.tuned),Promise.all([e.summarise(i),e.summarise(a)])})}}catch{}j.value===r&&M()}var P=e=>`// ${e.board}
function evaluate(board) {
  const lines = linesOf(board);
  const pairs = pairsOf(lines);
  return (
    100 * empty(board) +
    50 * monotonicity(lines) -
    10 * smoothness(pairs) +
    200 * corner(board) +
    50 * merges(pairs)
  );
}

// ${e.empty}
function empty(board) {
  let count = 0;
  for (const row of board) {
    for (const cell of row) {
      if (cell === 0) count += 1;
    }
  }
  return count;
}

// ${e.monotonicity}
function monotonicity(lines) {
  let sum = 0;
  for (const line of lines) {
    let rise = 0;
    let fall = 0;
    for (let i = 0; i < 3; i++) {
      const step = line[i + 1] - line[i];
      if (step > 0) rise += step;
      else fall -= step;
    }
    sum -= Math.min(rise, fall);
  }
  return sum;
}

// ${e.smoothness}
function smoothness(pairs) {
  let sum = 0;
  for (const [a, b] of pairs) {
    sum += Math.abs(a - b);
  }
  return sum;
}

// ${e.corner}
function corner(board) {
  const best = Math.max(
    board[0][0], board[0][3],
    board[3][0], board[3][3],
  );
  for (const row of board) {
    for (const cell of row) {
      if (cell > best) return 0;
    }
  }
  return 1;
}

// ${e.merges}
function merges(pairs) {
  let count = 0;
  for (const [a, b] of pairs) {
    if (a === b) count += 1;
  }
  return count;
}

// ${e.lines}
function linesOf(board) {
  const lines = [...board];
  for (let i = 0; i < 4; i++) {
    lines.push(board.map((row) => row[i]));
  }
  return lines;
}

// ${e.pairs}
function pairsOf(lines) {
  const pairs = [];
  for (const line of lines) {
    for (let i = 0; i < 3; i++) {
      if (line[i] > 0 && line[i + 1] > 0) {
        pairs.push([line[i], line[i + 1]]);
      }
    }
  }
  return pairs;
}
`,{whole:F}=a(`en`),I={title:`Your evaluation`,help:`Write a JavaScript function, evaluate, from a board to a number. The bot takes the move with the highest value. Your code runs only when you say so, and cannot reach the network or your games.`,code:`Code`,run:`Run`,stop:`Stop`,restart:`Back to the example`,replaced:`The example has replaced your text.`,bringBack:`Bring it back`,idle:`Press Run to see your function's tree.`,running:`The tree and the choice come from this code.`,changed:`The code has changed. Press Run to use it.`,notKept:`This browser cannot keep the text. Copy it, or make a backup, before you leave.`,tooLong:e=>`A text of over ${F(e)} characters is not kept. Copy it before you leave.`,atLine:(e,t)=>`Line ${e}: ${t}`,threw:e=>`Your code threw: ${e}`,notANumber:(e,t)=>`Your function returned ${e} for the board ${t}. It must return a number from −1e300 to 1e300.`,noFunction:`The code has no function named evaluate.`,endless:e=>`Your code gave no answer for ${e} seconds and was stopped. Look for a loop that never ends.`,noEngine:`The engine could not answer. Check the connection, and run the code again.`,bench:{title:`Against the tuned bot`,help:`Both play the same games from the start, at the depth chosen above. The intervals are 95%: where they overlap a lot, play more games.`,games:`Games`,start:`Bench`,stop:`Stop the bench`,played:(e,t,n,r)=>`${F(e)} of ${F(t)} games at depth ${n}, from seed ${r}.`,stale:`These figures are from before the code changed.`,columns:[`Figure`,`Yours`,`Tuned`],mean:`Mean score`,median:`Median score`,made:e=>`Made ${e}`},comments:{board:`board[row][column] is an exponent:
// 0 is empty, 1 is a 2, and 11 is 2048.`,empty:`The number of empty cells.`,monotonicity:`0 if every line only rises or only falls.`,smoothness:`How far apart touching tiles are.`,corner:`1 if the largest tile is in a corner.`,merges:`The pairs of equal tiles that touch.`,lines:`The four rows and the four columns.`,pairs:`Each two tiles that touch.`}},{whole:L}=a(`vi`),R=u({en:I,vi:{title:`Hàm đánh giá của bạn`,help:`Hãy viết một hàm JavaScript tên evaluate, nhận một bàn và trả về một số. Bot chọn nước có giá trị cao nhất. Mã chỉ chạy khi bạn bấm chạy, và không truy cập được mạng hay các ván của bạn.`,code:`Mã`,run:`Chạy`,stop:`Dừng`,restart:`Quay về ví dụ`,replaced:`Ví dụ đã thay cho mã của bạn.`,bringBack:`Lấy lại mã`,idle:`Bấm Chạy để xem cây tìm kiếm theo hàm của bạn.`,running:`Cây tìm kiếm và nước được chọn là theo mã này.`,changed:`Mã đã thay đổi. Bấm Chạy để dùng mã mới.`,notKept:`Trình duyệt không lưu được mã. Hãy sao chép hoặc sao lưu trước khi rời đi.`,tooLong:e=>`Mã dài quá ${L(e)} ký tự thì không được lưu. Hãy sao chép trước khi rời đi.`,atLine:(e,t)=>`Dòng ${e}: ${t}`,threw:e=>`Mã của bạn báo lỗi: ${e}`,notANumber:(e,t)=>`Hàm của bạn trả về ${e} cho bàn ${t}. Hàm phải trả về một số từ −1e300 đến 1e300.`,noFunction:`Mã không có hàm nào tên evaluate.`,endless:e=>`Mã của bạn không trả lời trong ${e} giây nên đã bị dừng. Hãy tìm xem có vòng lặp vô tận không.`,noEngine:`Bộ máy không trả lời được. Hãy kiểm tra kết nối rồi chạy lại mã.`,bench:{title:`So với bot đã tinh chỉnh`,help:`Cả hai chơi cùng các ván từ đầu, ở độ sâu đã chọn bên trên. Các khoảng tin cậy là 95%: nếu chúng chồng lên nhau nhiều, hãy chơi thêm ván.`,games:`Số ván`,start:`Đo sức`,stop:`Dừng đo`,played:(e,t,n,r)=>`${L(e)} trên ${L(t)} ván ở độ sâu ${n}, từ hạt giống ${r}.`,stale:`Các số liệu này có từ trước khi mã thay đổi.`,columns:[`Số liệu`,`Của bạn`,`Tinh chỉnh`],mean:`Điểm trung bình`,median:`Điểm trung vị`,made:e=>`Tạo được ${e}`},comments:{board:`board[hàng][cột] là số mũ:
// 0 là ô trống, 1 là quân 2, 11 là 2048.`,empty:`Số ô trống.`,monotonicity:`0 nếu hàng, cột nào cũng chỉ tăng hoặc chỉ giảm.`,smoothness:`Độ chênh giữa các quân kề nhau.`,corner:`1 nếu quân lớn nhất nằm ở góc.`,merges:`Số cặp quân bằng nhau nằm kề nhau.`,lines:`Bốn hàng và bốn cột.`,pairs:`Từng cặp quân kề nhau.`}}}),z=l(void 0);window.addEventListener(`storage`,()=>x.value++);var B=()=>P(R.value.comments);function V(){return x.value,y()??B()}function H(){_.value?.stop(),_.value=void 0}function U(){let e=V();_.value?.stop(),z.value=void 0,_.value=new O(e,t=>{H(),z.value={fault:t,code:e}})}function W({fault:e,code:t}){if(e.kind===`thrown`&&e.line)return Math.min(e.line,t.trimEnd().split(`
`).length)}function G(e){let[t,{fault:n},r]=[R.value,e,W(e)];switch(n.kind){case`thrown`:return r?t.atLine(r,n.message):t.threw(n.message);case`notANumber`:return t.notANumber(n.value,n.board);case`noFunction`:return t.noFunction;case`endless`:return t.endless(5);default:return t.noEngine}}var K=[20,100,1e3],q=[1024,2048,4096],J=l(K[0]),Y=({value:e,interval:t})=>i(p,{children:[e,` `,i(`small`,{class:`quiet`,children:t})]});function X({figures:e}){let[t,{numbers:r,language:a}]=[R.value.bench,n.value],s=e=>o(e,a),c=({meanScore:e,ci95:t})=>i(Y,{value:r.whole(e),interval:t===null?void 0:`± ${r.whole(t)}`}),l=e=>t=>{let n=t.reached[e];return n&&i(Y,{value:s(n.estimate),interval:`${s(n.low)}–${s(n.high)}`})},u=[[t.mean,...e.map(c)],[t.median,...e.map(({medianScore:e})=>r.whole(e))],...q.map(n=>[t.made(n),...e.map(l(n))])];return i(h,{label:t.title,columns:t.columns,rows:u})}function Z(){let[t,r]=[R.value.bench,A.value];return c(()=>M,[]),i(`section`,{class:`card bench`,children:[i(`h2`,{children:t.title}),i(`p`,{class:`quiet`,children:t.help}),i(d,{label:t.games,value:J,options:K,name:n.value.numbers.whole}),i(`div`,{class:`row`,children:[i(e,{primary:!0,disabled:!!j.value,onClick:()=>N(V(),v.value,J.value),children:t.start}),i(e,{disabled:!j.value,onClick:M,children:t.stop})]}),i(g,{children:r?.failure&&G(r.failure)}),i(`p`,{"aria-live":`polite`,"aria-busy":!!j.value,children:[r&&t.played(r.figures?.[0].games??0,r.games,r.depth,10001),` `,r?.figures&&r.code!==V()&&t.stale]}),r?.figures&&i(X,{figures:r.figures})]})}function Q({label:e,text:t,marked:n,onInput:r,onSubmit:a}){let o=f(),l=s(null),u=s(null);c(()=>{let e=u.current?.querySelector(`mark`);e&&l.current&&(l.current.scrollTop=e.offsetTop-l.current.clientHeight/2)},[n]);let d=t.split(`
`).map((e,t)=>`${t+1}
`);return i(`div`,{class:`field`,children:[i(`label`,{for:o,children:e}),i(`div`,{class:`code`,children:[i(`div`,{ref:u,"aria-hidden":`true`,children:[d.slice(0,n?n-1:void 0).join(``),n&&i(`mark`,{children:d[n-1]}),n&&d.slice(n).join(``)]}),i(`textarea`,{id:o,ref:l,rows:14,wrap:`off`,spellcheck:!1,autocapitalize:`off`,autocomplete:`off`,value:t,onInput:({currentTarget:e})=>r(e.value),onScroll:({currentTarget:e})=>u.current?.scrollTo(0,e.scrollTop),onKeyDown:({key:e,ctrlKey:t,metaKey:n,repeat:r})=>{e===`Enter`&&(t||n)&&!r&&a()}})]})]})}function $(){let e=V();b(B()),z.value=void 0,t({id:`example`,warning:!0,text:()=>R.value.replaced,action:{label:()=>R.value.bringBack,run(){b(e),m(`example`)}}})}function ee(){let[t,n,r,a]=[R.value,V(),_.value,z.value],o=r?r.code===n?t.running:t.changed:!a&&t.idle;return c(()=>()=>_.value?.stop(),[]),i(`section`,{class:`card own`,children:[i(`h2`,{children:t.title}),i(`p`,{class:`quiet`,children:t.help}),i(Q,{label:t.code,text:n,marked:a?.code===n?W(a):void 0,onInput:b,onSubmit:U}),i(`div`,{class:`row`,children:[i(e,{primary:!0,onClick:U,children:t.run}),i(e,{disabled:!r,onClick:H,children:t.stop}),i(e,{disabled:n===B(),onClick:$,children:t.restart})]}),i(g,{children:a&&G(a)}),i(g,{children:S.value!==void 0&&(n.length>1e5?t.tooLong(1e5):t.notKept)}),i(`p`,{class:`quiet`,"aria-live":`polite`,children:o})]})}export{Z as BenchCard,ee as EditorCard};