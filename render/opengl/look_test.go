package opengl
import ("testing";"os";"image/png";"time";"fmt";"sort"
 "github.com/go-gl/mathgl/mgl32"
 "github.com/peteca-engine/peteca/render"
 "github.com/peteca-engine/peteca/render/mesh"
 "github.com/peteca-engine/peteca/internal/gltest")
func TestLook(t *testing.T){
 win:=gltest.Open(t,1280,720)
 r,err:=New(); if err!=nil{t.Fatal(err)}
 H:=render.Hex
 ground:=mesh.Grid(200,200,40,40).Color(H(0x7d8a5c)).Mottle(0.06,1).Mesh()
 road:=mesh.Plane(8,100).Move(0,0.02,0).Color(H(0x44464c)).Mesh()
 house:=mesh.Merge(mesh.Box(7,4,6).Grounded().Color(H(0xa5553f)),mesh.Cone(6,2.5,4).Grounded().TurnY(0.785).Move(0,4,0).Color(H(0x3b3640))).Mesh()
 man:=mesh.Merge(mesh.Box(.22,.85,.25).Grounded().Move(.15,0,0).Color(H(0x35508c)).PairX(),mesh.BevelledBox(.6,.7,.35,.06).Move(0,1.2,0).Color(H(0xc0905c)),mesh.Box(.16,.7,.16).Move(.42,1.15,0).PairX().Color(H(0xc0905c)),mesh.Sphere(.2,8).Move(0,1.75,0).Color(H(0xe8b890))).Mesh()
 rock:=mesh.Rock(0.9,3).Color(H(0x8a9088)).Mesh()
 ball:=mesh.Sphere(1,24).Smooth().Color(H(0xd8b050)).Mesh()
 box:=mesh.Box(1.5,1.5,1.5).Grounded().Color(H(0xb08850)).Mesh()
 sheet:=mesh.Panel(2,2).TurnX(-0.9).Mesh()
 toon:=&render.Material{Shading:render.Toon}; two:=&render.Material{DoubleSided:true}
 f:=render.NewFrame(1280,720,1)
 build:=func(q render.Quality, mode string){
  f.Reset(1280,720,1); f.Quality=q
  env:=render.Daylight(); env.Fog=render.Fog{Near:25,Far:90}
  if mode=="noshadow"{env.Sun.ShadowRadius=0}
  if mode=="empty"{return}
  s:=&f.Scene
  s.Begin(render.Camera{Position:mgl32.Vec3{0,4,17}}.LookAt(mgl32.Vec3{0,1.4,9}),env,mgl32.Vec2{1280,720},q)
  add:=func(m *render.Mesh,mat *render.Material,x,y,z float32){s.Add(&render.Object{Mesh:m,Material:mat,Transform:render.AffineOf(mgl32.Translate3D(x,y,z))})}
  var g *render.Material; if mode=="nocast"{g=&render.Material{NoCastShadow:true}};add(ground,g,0,0,0);add(road,g,0,0,0);add(house,nil,0,0,-14);add(man,nil,0,0,10)
  for i:=range 60{add(rock,nil,float32(i%2*2-1)*(6+float32(i*37%23)),0.3,float32(10-i))}
  add(ball,nil,-3,1,9);add(ball,toon,3,1,7);add(box,nil,-5.5,0,10.5);add(box,nil,4.5,0,11);add(sheet,two,-2,1.5,4)
  s.Add(&render.Object{Mesh:man,Silhouette:H(0x80e0ff),Transform:render.AffineOf(mgl32.Translate3D(4.3,0,5))})
  s.Add(&render.Object{Mesh:box,Tint:render.Color{80,160,255,120},Transform:render.AffineOf(mgl32.Translate3D(1.5,0.03,3))})
  s.Line(mgl32.Vec3{-2,.08,12},mgl32.Vec3{2,.08,11.5},.06,render.White)
  if mode=="points"{s.Light(render.PointLight{Position:mgl32.Vec3{0,2,8},Color:H(0xff8040),Intensity:2,Range:7})}
  if mode=="blur"{f.Canvas.Blur(render.XYWH(20,150,420,200),14,10);f.Canvas.RoundRect(render.XYWH(20,150,420,200),14,render.Color{0,0,0,90})}
 }
 for _,c:=range []struct{q render.Quality;m string}{{0,"empty"},{0,"noshadow"},{0,""},{0,"nocast"},{0,""},{0,"nocast"},{0,"blur"},{1,""},{2,"blur"}}{
  var ts []time.Duration; var sw time.Duration
  for i:=range 12{ build(c.q,c.m); t0:=time.Now(); if err:=r.Render(f);err!=nil{t.Fatal(err)}; r.Finish(); ts=append(ts,time.Since(t0))
   if i==0{p,err:=r.Pixels();if err!=nil{t.Fatal(err)};o,_:=os.Create(fmt.Sprintf("/tmp/team/shots/gl/%v%s.png",c.q,c.m));(&png.Encoder{CompressionLevel:png.BestSpeed}).Encode(o,p);o.Close()}
   t0=time.Now();win.Present();sw=time.Since(t0)}
  sort.Slice(ts,func(a,b int)bool{return ts[a]<ts[b]})
  fmt.Println(c.q,c.m,ts[0],ts[6],"swap",sw,r.Stats())
 }
}
