import{C as e,S as t,T as n,_ as r,a as i,b as a,d as o,f as s,g as c,h as l,i as u,l as d,m as f,n as p,o as m,p as h,r as g,s as _,t as v,u as y,v as b,w as x,x as S,y as C}from"./index-pbijIvqe.js";var w=new URL(`adviser_bg-DxdLoVCn.wasm`,import.meta.url).href,T=`<!doctype html>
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
`,E=new URL(`service-Bl9m2k3X.js`,import.meta.url).href,D=0;async function O(e){let t=await fetch(e);if(!t.ok)throw Error(`${e} gave status ${t.status}`);return t}var k=class{code;onFault;id=++D;running;waiting=new Set;constructor(e,t){this.code=e,this.onFault=t}ask(e){if(!this.running){let e=new AbortController;this.running={service:this.start(e.signal),end:e}}let{service:t,end:n}=this.running;return new Promise((r,i)=>{this.waiting.add(i),t.then(e).then(r,()=>n.signal.aborted||this.fail({kind:`noEngine`})).finally(()=>this.waiting.delete(i))})}stop(){this.running?.end.abort(),this.running=void 0;for(let e of this.waiting)e(new DOMException(`The code was stopped`,`AbortError`));this.waiting.clear()}fail(e){this.stop(),this.onFault(e)}async start(e){let[t,n]=await Promise.all([O(E).then(e=>e.text()),O(w).then(e=>e.arrayBuffer())]);e.throwIfAborted();let{port1:r,port2:i}=new MessageChannel,a=Object.assign(document.createElement(`iframe`),{hidden:!0,srcdoc:T});a.sandbox.add(`allow-scripts`),a.onload=()=>a.contentWindow?.postMessage({engine:t,code:this.code},`*`,[i]),document.body.append(a),e.addEventListener(`abort`,()=>a.remove()),this.watch(r,e);let o=C(r);return await o.start(n),o}watch(e,t){let n=0,r=setInterval(()=>{(n=this.waiting.size>0?n+1:0)>5&&this.fail({kind:`endless`})},1e3);e.onmessage=({data:e})=>{n=0,e?.fault&&this.fail(e.fault)},t.addEventListener(`abort`,()=>{clearInterval(r),e.onmessage=null,e.close()})}},A=10001,j=S(void 0),M=S(void 0);function N(){M.value?.stop(),M.value=void 0}async function P(e,t,n){N();let r=new k(e,r=>{j.value={code:e,depth:t,games:n,...j.value,failure:{fault:r,code:e}}});M.value=r,j.value={code:e,depth:t,games:n};let[i,a]=[[],[]];try{for(;i.length<n;)j.value={code:e,depth:t,games:n,figures:await r.ask(async e=>{let n=await e.playBoth(A+i.length,t);return i.push(n.own),a.push(n.tuned),Promise.all([e.summarise(i),e.summarise(a)])})}}catch{}M.value===r&&N()}var F=e=>`// ${e.board}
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
`,{whole:I}=l(`en`),L={title:`Your evaluation`,help:`Write a JavaScript function, evaluate, from a board to a number. The bot takes the move with the highest value. Your code runs only when you say so, and cannot reach the network or your games.`,code:`Code`,run:`Run`,stop:`Stop`,restart:`Back to the example`,replaced:`The example has replaced your text.`,bringBack:`Bring it back`,idle:`Press Run to see your function's tree.`,running:`The tree and the choice come from this code.`,changed:`The code has changed. Press Run to use it.`,notKept:`This browser cannot keep the text. Copy it, or make a backup, before you leave.`,tooLong:e=>`A text of over ${I(e)} characters is not kept. Copy it before you leave.`,atLine:(e,t)=>`Line ${e}: ${t}`,threw:e=>`Your code threw: ${e}`,notANumber:(e,t)=>`Your function returned ${e} for the board ${t}. It must return a number from −1e300 to 1e300.`,noFunction:`The code has no function named evaluate.`,endless:e=>`Your code gave no answer for ${e} seconds and was stopped. Look for a loop that never ends.`,noEngine:`The engine could not answer. Check the connection, and run the code again.`,bench:{title:`Against the tuned bot`,help:`Both play the same games from the start, at the depth chosen above. The intervals are 95%: where they overlap a lot, play more games.`,games:`Games`,start:`Bench`,stop:`Stop the bench`,played:(e,t,n,r)=>`${I(e)} of ${I(t)} games at depth ${n}, from seed ${r}.`,stale:`These figures are from before the code changed.`,columns:[`Figure`,`Yours`,`Tuned`],mean:`Mean score`,median:`Median score`,made:e=>`Made ${e}`},comments:{board:`board[row][column] is an exponent:
// 0 is empty, 1 is a 2, and 11 is 2048.`,empty:`The number of empty cells.`,monotonicity:`0 if every line only rises or only falls.`,smoothness:`How far apart touching tiles are.`,corner:`1 if the largest tile is in a corner.`,merges:`The pairs of equal tiles that touch.`,lines:`The four rows and the four columns.`,pairs:`Each two tiles that touch.`}},{whole:R}=l(`vi`),z={title:`Hàm đánh giá của bạn`,help:`Hãy viết một hàm JavaScript tên evaluate, nhận một bàn và trả về một số. Bot chọn nước có giá trị cao nhất. Mã chỉ chạy khi bạn bấm chạy, và không truy cập được mạng hay các ván của bạn.`,code:`Mã`,run:`Chạy`,stop:`Dừng`,restart:`Quay về ví dụ`,replaced:`Ví dụ đã thay cho mã của bạn.`,bringBack:`Lấy lại mã`,idle:`Bấm Chạy để xem cây tìm kiếm theo hàm của bạn.`,running:`Cây tìm kiếm và nước được chọn là theo mã này.`,changed:`Mã đã thay đổi. Bấm Chạy để dùng mã mới.`,notKept:`Trình duyệt không lưu được mã. Hãy sao chép hoặc sao lưu trước khi rời đi.`,tooLong:e=>`Mã dài quá ${R(e)} ký tự thì không được lưu. Hãy sao chép trước khi rời đi.`,atLine:(e,t)=>`Dòng ${e}: ${t}`,threw:e=>`Mã của bạn báo lỗi: ${e}`,notANumber:(e,t)=>`Hàm của bạn trả về ${e} cho bàn ${t}. Hàm phải trả về một số từ −1e300 đến 1e300.`,noFunction:`Mã không có hàm nào tên evaluate.`,endless:e=>`Mã của bạn không trả lời trong ${e} giây nên đã bị dừng. Hãy tìm xem có vòng lặp vô tận không.`,noEngine:`Bộ máy không trả lời được. Hãy kiểm tra kết nối rồi chạy lại mã.`,bench:{title:`So với bot đã tinh chỉnh`,help:`Cả hai chơi cùng các ván từ đầu, ở độ sâu đã chọn bên trên. Các khoảng tin cậy là 95%: nếu chúng chồng lên nhau nhiều, hãy chơi thêm ván.`,games:`Số ván`,start:`Đo sức`,stop:`Dừng đo`,played:(e,t,n,r)=>`${R(e)} trên ${R(t)} ván ở độ sâu ${n}, từ hạt giống ${r}.`,stale:`Các số liệu này có từ trước khi mã thay đổi.`,columns:[`Số liệu`,`Của bạn`,`Tinh chỉnh`],mean:`Điểm trung bình`,median:`Điểm trung vị`,made:e=>`Tạo được ${e}`},comments:{board:`board[hàng][cột] là số mũ:
// 0 là ô trống, 1 là quân 2, 11 là 2048.`,empty:`Số ô trống.`,monotonicity:`0 nếu hàng, cột nào cũng chỉ tăng hoặc chỉ giảm.`,smoothness:`Độ chênh giữa các quân kề nhau.`,corner:`1 nếu quân lớn nhất nằm ở góc.`,merges:`Số cặp quân bằng nhau nằm kề nhau.`,lines:`Bốn hàng và bốn cột.`,pairs:`Từng cặp quân kề nhau.`}},B=a(()=>({en:L,vi:z})[h.value]),V=S(void 0);window.addEventListener(`storage`,()=>d.value++);var H=()=>F(B.value.comments);function U(){return d.value,o()??H()}function W(){g.value?.stop(),g.value=void 0}function G(){let e=U();g.value?.stop(),V.value=void 0,g.value=new k(e,t=>{W(),V.value={fault:t,code:e}})}function K({fault:e,code:t}){if(e.kind===`thrown`&&e.line)return Math.min(e.line,t.trimEnd().split(`
`).length)}function q(e){let[t,{fault:n},r]=[B.value,e,K(e)];switch(n.kind){case`thrown`:return r?t.atLine(r,n.message):t.threw(n.message);case`notANumber`:return t.notANumber(n.value,n.board);case`noFunction`:return t.noFunction;case`endless`:return t.endless(5);default:return t.noEngine}}var J=[20,100,1e3],Y=[1024,2048,4096],X=S(J[0]),Z=({value:e,interval:t})=>_(n,{children:[e,` `,_(`small`,{class:`quiet`,children:t})]});function Q({figures:e}){let[t,{numbers:n,language:r}]=[B.value.bench,f.value],i=e=>b(e,r),a=({meanScore:e,ci95:t})=>_(Z,{value:n.whole(e),interval:t===null?void 0:`± ${n.whole(t)}`}),o=e=>t=>{let n=t.reached[e];return n&&_(Z,{value:i(n.estimate),interval:`${i(n.low)}–${i(n.high)}`})},s=[[t.mean,...e.map(a)],[t.median,...e.map(({medianScore:e})=>n.whole(e))],...Y.map(n=>[t.made(n),...e.map(o(n))])];return _(v,{label:t.title,columns:t.columns,rows:s})}function $(){let[e,t]=[B.value.bench,j.value];return x(()=>N,[]),_(`section`,{class:`card bench`,children:[_(`h2`,{children:e.title}),_(`p`,{class:`quiet`,children:e.help}),_(i,{label:e.games,value:X,options:J,name:f.value.numbers.whole}),_(`div`,{class:`row`,children:[_(m,{primary:!0,disabled:!!M.value,onClick:()=>P(U(),p.value,X.value),children:e.start}),_(m,{disabled:!M.value,onClick:N,children:e.stop})]}),_(u,{children:t?.failure&&q(t.failure)}),_(`p`,{"aria-live":`polite`,"aria-busy":!!M.value,children:[t&&e.played(t.figures?.[0].games??0,t.games,t.depth,10001),` `,t?.figures&&t.code!==U()&&e.stale]}),t?.figures&&_(Q,{figures:t.figures})]})}function ee({label:n,text:r,marked:i,onInput:a,onSubmit:o}){let s=e(),c=t(null),l=t(null);x(()=>{let e=l.current?.querySelector(`mark`);e&&c.current&&(c.current.scrollTop=e.offsetTop-c.current.clientHeight/2)},[i]);let u=r.split(`
`).map((e,t)=>`${t+1}
`);return _(`div`,{class:`field`,children:[_(`label`,{for:s,children:n}),_(`div`,{class:`code`,children:[_(`div`,{ref:l,"aria-hidden":`true`,children:[u.slice(0,i?i-1:void 0).join(``),i&&_(`mark`,{children:u[i-1]}),i&&u.slice(i).join(``)]}),_(`textarea`,{id:s,ref:c,rows:14,wrap:`off`,spellcheck:!1,autocapitalize:`off`,autocomplete:`off`,value:r,onInput:({currentTarget:e})=>a(e.value),onScroll:({currentTarget:e})=>l.current?.scrollTo(0,e.scrollTop),onKeyDown:({key:e,ctrlKey:t,metaKey:n,repeat:r})=>{e===`Enter`&&(t||n)&&!r&&o()}})]})]})}function te(){let e=U();y(H()),V.value=void 0,r({id:`example`,warning:!0,text:()=>B.value.replaced,action:{label:()=>B.value.bringBack,run(){y(e),c(`example`)}}})}function ne(){let[e,t,n,r]=[B.value,U(),g.value,V.value],i=n?n.code===t?e.running:e.changed:!r&&e.idle;return x(()=>()=>g.value?.stop(),[]),_(`section`,{class:`card own`,children:[_(`h2`,{children:e.title}),_(`p`,{class:`quiet`,children:e.help}),_(ee,{label:e.code,text:t,marked:r?.code===t?K(r):void 0,onInput:y,onSubmit:G}),_(`div`,{class:`row`,children:[_(m,{primary:!0,onClick:G,children:e.run}),_(m,{disabled:!n,onClick:W,children:e.stop}),_(m,{disabled:t===H(),onClick:te,children:e.restart})]}),_(u,{children:r&&q(r)}),_(u,{children:s.value!==void 0&&(t.length>1e5?e.tooLong(1e5):e.notKept)}),_(`p`,{class:`quiet`,"aria-live":`polite`,children:i})]})}export{$ as BenchCard,ne as EditorCard};